#pragma once

#include "world/engine/state/place_state.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

void take_back(World& world, const change::Room& change);

}  // namespace riffle::world
