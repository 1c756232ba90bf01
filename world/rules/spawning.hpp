#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// Makes one of what `spawn` names, in or beside `place`. Null if there is no such definition.
Thing* spawn_one(World& world, const SpawnDef& spawn, Place place, Rng& rng);
/// The same for one that no `[[spawn]]` counts, and that lasts until the next reset unless it is taken.
Thing* spawn_until_reset(World& world, SpawnDef spawn, Place place);
bool lasts_until_reset(const Thing& thing, const Level& level);

/// Brings each spawn up to its own count.
void top_up(World& world, Level& level, Rng& rng);
/// Removes what counts toward no spawn of the zone as it now is.
void remove_orphans(World& world, Level& level);
/// Brings back one of each spawn that is due.
void trickle(World& world, Level& level);

}  // namespace riffle::world
