#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// Runs the `resets` of the zones that are waiting for that, the lowest numbers first.
void run_resets(World& world);

}  // namespace riffle::world::circle
