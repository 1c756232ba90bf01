#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Where new characters begin.
PlaceRef start_of(const World& world);
/// Where `recall` leads and the dead wake.
PlaceRef home_of(const World& world);
/// The same, for a game that is yet to start. It has no zone if no zone has a place.
PlaceRef home_of(const WorldDefs& defs, const GameSettings& settings);

}  // namespace riffle::world
