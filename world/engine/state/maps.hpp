#pragma once

#include "world/engine/state/world.hpp"

// What players remember of levels.

namespace riffle::world {

/// What `player` remembers of this deal of `level`. It is good until their maps next change.
const MapMemory& memory_of(const Thing& player, const Level& level);
/// The same, for adding to.
MapMemory& edit_memory(World& world, Thing& player, const Level& level);
void forget_map(World& world, Thing& player, const LevelKey& level);
/// Starts a new deal of the level, which makes everyone's map of it stale, also of those who are away.
void forget_all_maps(World& world, Level& level);

}  // namespace riffle::world
