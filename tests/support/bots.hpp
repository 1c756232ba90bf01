#pragma once

#include "tests/support/scenario.hpp"

namespace riffle::test {

/// Those of the shipped adventures that the bots can play.
inline const Lines kAdventures{"caves", "alms", "hostage", "crypt", "labyrinth"};

enum class Care : std::uint8_t { careful, careless };

/// Plays one of the shipped adventures as a new character, knowing only what screen-reader mode shows. A
/// careful bot equips itself, rests and drinks potions, and leaves when it has enough. Returns whether it
/// won.
bool bot_wins(const std::shared_ptr<const world::WorldDefs>& defs, const std::string& adventure,
              world::Seed seed, Care care);
/// The same, for a player in screen-reader mode who stands in the square.
bool bot_wins(Scenario::Player player, const std::string& adventure, Care care);

/// Watches the shipped arena in line mode, and returns all that was shown.
Lines watch_arena(const std::shared_ptr<const world::WorldDefs>& defs, world::Seed seed);

}  // namespace riffle::test
