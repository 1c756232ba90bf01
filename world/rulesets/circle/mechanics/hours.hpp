#pragma once

// What each game hour does to bodies, lights and timers.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// Each counts from 1.
struct GameDate {
  std::int64_t day = 1;
  std::int64_t month = 1;
  std::int64_t year = 1;
};
GameDate game_date(const World& world);
/// "It is raining."
std::string sky_in_words(const World& world);

void pass_an_hour(World& world, Level& level);
/// Where time passes by turns, each creature lives its hours by its own.
void live_by_turns(World& world, Thing& creature, Ticks span);

/// For a zone that has had nobody in it for so many hours.
void catch_up(World& world, Level& level, std::int64_t hours);

}  // namespace riffle::world::circle
