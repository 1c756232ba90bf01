#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Finds the players and monsters whom a move has brought within reach of each other, and emits `Met`.
void meet_neighbors(World& world, Thing& mover, Place from);
/// Gives the hostile monsters in the player's place a round before they strike.
void alert_hostiles(World& world, const Thing& player);

}  // namespace riffle::world
