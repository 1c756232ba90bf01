#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Sends everyone in a level that is closing home, and ends their attempts with no summary.
void evacuate(World& world, Level& level);

/// Closes an instance, whoever is in it. The queue must be empty.
void close_by_force(World& world, InstanceId id);

}  // namespace riffle::world
