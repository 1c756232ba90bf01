#pragma once

#include "world/engine/state/world.hpp"

// When monsters move, by each of the two clocks.

namespace riffle::world {

/// Lets monsters answer the turn that the player has just taken, starting from `from`.
void answer_turn(World& world, Thing& player, Place from);
/// A monster's appointment in `realtime`.
void run_monster(World& world, Thing& monster);

}  // namespace riffle::world
