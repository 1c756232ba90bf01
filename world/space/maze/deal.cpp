#include "world/space/maze/deal.hpp"

#include <span>
#include <utility>

namespace riffle::world {
namespace {

/// Which cells are connected so far: union-find, by size and with path halving.
class Regions {
 public:
  explicit Regions(std::uint32_t cell_count) : links_(cell_count, -1) {}

  /// False if the wall's two sides were connected already.
  bool join(const Wall& wall) {
    std::uint32_t larger = root_of(wall.one);
    std::uint32_t smaller = root_of(wall.other);
    if (larger == smaller) return false;
    if (links_[larger] > links_[smaller]) std::swap(larger, smaller);
    links_[larger] += links_[smaller];
    links_[smaller] = static_cast<std::int32_t>(larger);
    return true;
  }

  void prefetch(const Wall& wall) const {
    __builtin_prefetch(&links_[wall.one]);
    __builtin_prefetch(&links_[wall.other]);
  }

 private:
  std::uint32_t root_of(std::uint32_t cell) {
    while (links_[cell] >= 0) {
      const auto parent = static_cast<std::uint32_t>(links_[cell]);
      if (links_[parent] < 0) return parent;
      links_[cell] = links_[parent];
      cell = static_cast<std::uint32_t>(links_[parent]);
    }
    return cell;
  }

  std::vector<std::int32_t> links_;  ///< A cell's parent, or for a root minus the size of its region.
};

}  // namespace

std::vector<Wall> deal_maze(WallGraph graph, Chance loops, Rng& rng) {
  // Shuffled walls jump all over a big maze, so their cells are fetched into the cache ahead of their turn.
  constexpr std::size_t kLookahead = 16;

  Regions regions{graph.cell_count};
  for (const Wall& gap : graph.gaps) regions.join(gap);

  std::vector<Wall> deck = std::move(graph.walls);
  rng.shuffle(deck);
  std::size_t fallen = 0;
  for (std::size_t turn = 0; turn < deck.size(); ++turn) {
    if (turn + kLookahead < deck.size()) regions.prefetch(deck[turn + kLookahead]);
    if (regions.join(deck[turn])) std::swap(deck[fallen++], deck[turn]);
  }

  if (loops.millionths > 0) {
    // Walls that close short loops gather early in the deck, so those left standing are shuffled again.
    std::span<Wall> record = std::span{deck}.subspan(fallen);
    rng.shuffle(record);
    fallen += static_cast<std::size_t>(loops.of(std::ssize(record)));
  }
  deck.resize(fallen);
  return deck;
}

}  // namespace riffle::world
