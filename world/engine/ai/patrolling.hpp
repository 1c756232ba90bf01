#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Takes a step along the monster's route, and opens any door in the way that it can.
void patrol(World& world, Thing& monster);

}  // namespace riffle::world
