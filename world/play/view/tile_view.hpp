#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Of the grid where the viewer stands, or that they watch. Like `draw_grid`, it adds what they see to their
/// map.
Tiles tiles_for(World& world, Thing& viewer);
/// The same for a player on a grid, but it changes nothing.
Tiles tiles_known_to(const Thing& player);

/// Tells levels, and the depths of a run, apart.
std::uint64_t mark_of_level(const Level& level);

}  // namespace riffle::world
