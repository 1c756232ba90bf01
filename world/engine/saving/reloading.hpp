#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Swaps in new definitions. Zones that did not change keep everything, and the others all that they can.
/// It frees levels, so the queue must be empty.
void reload(World& world, const std::shared_ptr<const WorldDefs>& defs);

}  // namespace riffle::world
