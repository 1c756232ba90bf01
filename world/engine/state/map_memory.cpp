#include "world/engine/state/map_memory.hpp"

#include <algorithm>

namespace riffle::world {
namespace {

constexpr std::uint32_t kChunkBits = 512;

std::uint32_t bit_index(const Grid& grid, Point point) {
  constexpr int kWide = MapMemory::kBlockWidth;
  constexpr int kHigh = MapMemory::kBlockHeight;
  const int block = point.y / kHigh * ((grid.size.width + kWide - 1) / kWide) + point.x / kWide;
  return static_cast<std::uint32_t>(block) * kChunkBits +
         static_cast<std::uint32_t>(point.y % kHigh * kWide + point.x % kWide);
}

}  // namespace

std::uint64_t MapMemory::bits_from(std::uint32_t index) const {
  const auto chunk = chunks.find(index / kChunkBits);
  return chunk == chunks.end() ? 0 : chunk->second[index % kChunkBits / 64] >> (index % 64);
}

void MapMemory::set_bits(std::uint32_t index, std::uint64_t bits) {
  if (bits == 0) return;
  const std::uint32_t number = index / kChunkBits;
  std::uint64_t& word = chunks[number][index % kChunkBits / 64];
  bits <<= index % 64;
  if ((word & bits) == bits) return;
  word |= bits;
  if (std::ranges::find(unsaved, number) == unsaved.end()) unsaved.push_back(number);
}

bool MapMemory::knows(const Layout& layout, Spot spot) const {
  const Grid* grid = layout.grid();
  return (bits_from(grid != nullptr ? bit_index(*grid, grid->point_of(spot)) : spot.value) & 1U) != 0;
}

void MapMemory::learn(Spot room) { set_bits(room.value, 1); }

std::uint32_t MapMemory::strip(const Grid& grid, Point start) const {
  return static_cast<std::uint32_t>(bits_from(bit_index(grid, start)));
}

void MapMemory::learn_strip(const Grid& grid, Point start, std::uint32_t tiles) {
  set_bits(bit_index(grid, start), tiles);
}

}  // namespace riffle::world
