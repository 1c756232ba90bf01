#pragma once

#include "world/engine/boundary/inputs.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Swaps in new definitions. Zones that did not change keep everything, and the others all that they can.
/// It frees levels, so the queue must be empty.
void reload(World& world, const Reloaded& reloaded);

/// The shared zones that `after` adds, and that are slow to deal. Any thread may call it.
std::vector<std::shared_ptr<const ZoneDef>> vast_new_zones(const WorldDefs& before, const WorldDefs& after);

}  // namespace riffle::world
