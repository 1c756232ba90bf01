#pragma once

#include "world/engine/state/borrowed_life.hpp"
#include "world/engine/state/world.hpp"

// The one mechanism by which a run and a closed zone lend a player a life.

namespace riffle::world {

/// Stashes the player's things, empties their purse, and returns a copy of what they are.
BorrowedLife put_life_away(World& world, Thing& player);
/// Destroys all that they carry now, and has them be what they were. Their record must no longer hold `life`.
void give_life_back(World& world, Thing& player, BorrowedLife life);

}  // namespace riffle::world
