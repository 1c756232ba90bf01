#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Removes what has expired. A player's corpse goes home instead.
void sweep(World& world, Level& level);

}  // namespace riffle::world
