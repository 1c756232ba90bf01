#pragma once

#include "world/engine/state/world.hpp"

// What a player remembers lying about on a grid.

namespace riffle::world {

/// Brings them up to date with what is in sight. `in_sight` is `things_in_sight(player)`.
const Sightings& note_sightings(Thing& player, const std::vector<Thing*>& in_sight);

}  // namespace riffle::world
