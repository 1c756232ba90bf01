#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Where new characters begin.
PlaceRef start_of(const World& world);
/// Where `recall` leads and the dead wake.
PlaceRef home_of(const World& world);

}  // namespace riffle::world
