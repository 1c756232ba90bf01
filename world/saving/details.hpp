#pragma once

#include <string>

#include "world/state/world.hpp"

// The JSON in each row's `details`. A key that is missing keeps its default, and an unknown one is passed
// over.

namespace riffle::world {

std::string character_details(const Thing& player);
void read_character_details(const std::string& json, Thing& player);

std::string thing_details(const World& world, const Thing& thing);
/// Also gives an item or monster its definition, or a stand-in if the atlas has none. Returns whether it has
/// one.
bool read_thing_details(const World& world, const ThingRow& row, Thing& thing);

/// What the zone was like when its level was saved.
struct LevelStamp {
  std::uint64_t fingerprint = 0;
  std::uint64_t shape = 0;
};
std::string level_details(const Level& level);
LevelStamp read_level_details(const std::string& json, Level& level);

std::string entry_details(const BookEntry& entry);
BookEntry read_entry_details(const std::string& json);

}  // namespace riffle::world
