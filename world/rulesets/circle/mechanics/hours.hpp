#pragma once

// What each game hour does to bodies, lights and timers.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

void pass_an_hour(World& world, Level& level);
/// Where time passes by turns, each creature lives its hours by its own.
void live_by_turns(World& world, Thing& creature, Ticks span);

/// For a zone that has had nobody in it for so many hours.
void catch_up(World& world, Level& level, std::int64_t hours);

}  // namespace riffle::world::circle
