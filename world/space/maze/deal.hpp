#pragma once

#include <cstdint>
#include <vector>

#include "world/base/rng.hpp"

namespace riffle::world {

/// What stands between two cells, which count from 0.
struct Wall {
  std::uint32_t one = 0;
  std::uint32_t other = 0;
  std::uint32_t label = 0;  ///< The caller's own, to know the wall again by.
  auto operator<=>(const Wall&) const = default;
};

/// All that a deal needs to know of a shape.
struct WallGraph {
  std::uint32_t cell_count = 0;
  std::vector<Wall> walls;
  std::vector<Wall> gaps;  ///< Open before the deal begins.
};

/// Shuffles the walls, and knocks each down in turn if its two sides are not yet connected. Then it knocks
/// down the share `loops` of those left standing. Returns the walls that fell.
std::vector<Wall> deal_maze(WallGraph graph, Chance loops, Rng& rng);

}  // namespace riffle::world
