#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Makes one of what `spawn` names, in or beside `place`. Null if there is no such definition.
Thing* spawn_one(World& world, const SpawnDef& spawn, Place place, Rng& rng);
/// The same for one that no `[[spawn]]` counts, and that lasts until the next reset unless it is taken.
Thing* spawn_until_reset(World& world, SpawnDef spawn, Place place);
/// The same, or null if the level has 200 of those already.
Thing* spawn_within_bounds(World& world, SpawnDef spawn, Place place);
bool lasts_until_reset(const Thing& thing, const Level& level);

/// Puts back what a container that `spawn` made is missing.
void refill(World& world, Thing& container, const SpawnDef& spawn, Rng& rng);

}  // namespace riffle::world
