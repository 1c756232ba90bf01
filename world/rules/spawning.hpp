#pragma once

#include "world/state/holding.hpp"

namespace riffle::world {

/// A new item with what its definition says it contains. Null if there is no such definition.
Thing* make_filled_item(World& world, std::string_view key);
/// Makes one of what `spawn` names, in or beside `place`.
Thing* spawn_one(World& world, const SpawnDef& spawn, Place place, Rng& rng);
/// Brings each spawn up to its own count.
void top_up(World& world, Level& level, Rng& rng);
/// Removes what counts toward no spawn of the zone as it now is.
void remove_orphans(World& world, Level& level);

/// Spawns that have an `every` bring back one at a time, while the level is awake.
void book_trickle(World& world, Level& level);
void trickle(World& world, Level& level);

}  // namespace riffle::world
