#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Starts an attempt at the goal of the adventure that the player is in, if there is one and none is under
/// way. Returns whether it did.
bool take_up_goal(World& world, Thing& player);
/// Ends the attempt of a player who has left the adventure, as won or lost.
void leave_goal(World& world, Thing& player, const Move& move);
/// Ends it as lost. `level` is where it was under way.
void forfeit_goal(World& world, Thing& player, const Level& level);
bool is_attempting(const Thing& player);
/// Whether the player has made a start on the goal, and walking out now would lose it.
bool would_forfeit_by_leaving(const World& world, const Thing& player);

void check_arrival(World& world, Thing& player);
/// After a hostile monster has gone from `level`.
void check_cleared(World& world, Level& level);
/// Enters the high scores, and ends the attempt unless the zone gives another try.
void sum_up_death(World& world, Thing& player, const Killed& death);

}  // namespace riffle::world
