#pragma once

#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// The tiles, marks and chambers of a zone's `map`.
Grid read_drawn_grid(const ZoneDef& zone);

/// Makes the tile at `spot` what `glyph` stands for in the zone's legend.
void draw_glyph(Grid& grid, const ZoneDef& zone, Spot spot, char glyph);

}  // namespace riffle::world
