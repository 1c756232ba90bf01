#pragma once

#include "world/engine/state/world.hpp"

// What belongs to a zone that is missing sleeps, until the zone is back or an admin discards it.

namespace riffle::world {

/// For a level with no players in it, when the queue is empty.
void put_to_sleep(World& world, Level& level);

/// What is kept of one zone that the definitions lack.
struct MissingZone {
  std::int64_t levels = 0;
  std::int64_t things = 0;
  std::int64_t owned_things = 0;
  std::int64_t scores = 0;
};
std::map<std::string, MissingZone, std::less<>> missing_zones(const World& world);
/// Tells the log which levels are asleep, if any are.
void warn_of_sleepers(World& world);

/// Discards its levels, maps and high scores. What players have owned there is taken home.
void forget_zone(World& world, const std::string& zone);

/// Takes what a character owns out of their rows, and whatever else points at the character.
void forget_player_in_sleeping_levels(World& world, CharacterId player);

}  // namespace riffle::world
