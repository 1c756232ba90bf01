#pragma once

#include "world/engine/state/world.hpp"

// A run's two ways of dealing its level anew: at the stairs, and when its clock runs out.

namespace riffle::world::standard {

/// Puts the next level in place of this one, and takes all its players there. All else in it is gone.
void descend(World& world, Level& level, const Thing* first);
/// Counts a turn that the player has taken in their run. A group's turns count as one player's would.
void count_turn_in_run(World& world, Thing& player);
/// A negative number brings it nearer.
void delay_shuffle(World& world, Level& level, int turns);

}  // namespace riffle::world::standard
