#pragma once

#include "world/space/layout/layout.hpp"

// What is dealt into a maze's chambers. None of it reaches a chamber's outer ring unless it is harmless, so
// every doorway can still be reached from every other.

namespace riffle::world {

/// Into the middle of a chamber that has room for it, and for floor all round.
void draw_vault(Grid& grid, const ZoneDef& zone, Chamber& chamber, const VaultDef& vault);
/// Into chambers other than the first and the vaults.
void scatter_terrain(Grid& grid, const ZoneDef& zone, Rng& rng);

}  // namespace riffle::world
