#pragma once

#include "world/engine/state/world.hpp"

// When a level's monsters move, its spawns come back and it is reset.

namespace riffle::world {

Ticks pace_of(const Thing& monster);
/// Gives each of a `realtime` level's monsters its next move.
void wake_monsters(World& world, Level& level);
bool has_spawns_with_hours(const ZoneDef& zone);
/// Spawns that have an `every` bring back one at a time, while the level is awake.
void book_trickle(World& world, Level& level);

void book_reset(World& world, Level& level);
void warn_of_reset(World& world, Level& level);
/// For a level that has just emptied, and whose timer may have been waiting for that.
void book_overdue_reset(World& world, Level& level);
void cancel_timers(World& world, Level& level);

}  // namespace riffle::world
