#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "world/engine/boundary/rows.hpp"
#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// What one character has seen of one deal of one level: a bit for each spot, in chunks that are made as they
/// are needed. On a grid a chunk is a block of 32 by 16 tiles, because that is the shape in which one sees.
struct MapMemory {
  using Chunk = std::array<std::uint64_t, 8>;
  static constexpr int kBlockWidth = 32;
  static constexpr int kBlockHeight = 16;

  LevelKey level;
  DealNumber deal;
  std::map<std::uint32_t, Chunk> chunks;
  mutable std::vector<std::uint32_t> unsaved;  ///< Chunks. Saving empties it, and changes nothing else.

  [[nodiscard]] bool knows(const Layout& layout, Spot spot) const;
  void learn(Spot room);

  /// The 32 tiles from `start` eastward, lowest bit first. `start.x` is a multiple of 32.
  [[nodiscard]] std::uint32_t strip(const Grid& grid, Point start) const;
  void learn_strip(const Grid& grid, Point start, std::uint32_t tiles);

 private:
  [[nodiscard]] std::uint64_t bits_from(std::uint32_t index) const;
  void set_bits(std::uint32_t index, std::uint64_t bits);
};

}  // namespace riffle::world
