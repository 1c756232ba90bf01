#pragma once

#include <vector>

#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// Deals a `rooms` maze. `ways` holds the ways out of each spot, and loses both halves of each two-way exit
/// whose wall stays up.
void deal_written_maze(std::vector<std::vector<Way>>& ways, Chance loops, Rng& rng);

}  // namespace riffle::world
