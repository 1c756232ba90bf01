#pragma once

#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// The tiles and chambers of a generated grid, as yet without stairs. Maze cell (x, y) is the tile at
/// (2x + 1, 2y + 1). It has fewer chambers than the zone asks for only if no more will fit.
Grid deal_tile_maze(const ZoneDef& zone, Rng& rng);

}  // namespace riffle::world
