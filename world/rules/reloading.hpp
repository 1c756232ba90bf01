#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// Makes `atlas` the world's, and changes no level.
void adopt_atlas(World& world, std::shared_ptr<const Atlas> atlas);
/// Opens the levels that the atlas calls for and the world lacks.
void open_missing_levels(World& world);
/// Swaps in new definitions. Zones that did not change keep everything, and the others all that they can.
void reload(World& world, const std::shared_ptr<const Atlas>& atlas);

/// Whether the atlas has a zone that this key could be a level of.
bool is_possible_level(const World& world, const LevelKey& key);

}  // namespace riffle::world
