#pragma once

#include <cstdint>
#include <vector>

#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// What a breadth-first walk from the entrance finds. It asks the layout only for its spots and ways, so a
/// layout can survey itself before it knows its open spots and nooks.
class Survey {
 public:
  explicit Survey(const Layout& layout);

  /// Nearest first.
  [[nodiscard]] const std::vector<Spot>& reached() const { return reached_; }
  [[nodiscard]] bool reaches(Spot spot) const { return uses_[spot.value] != Use::unreached; }

  /// Keeps `spot` from being a nook.
  void reserve(Spot spot);
  /// Also reserves the spots that others need in order to get back. Only one-way ways call for it.
  void reserve_ways_back();
  /// The spots that the walk went no further from, and that are not reserved.
  [[nodiscard]] std::vector<Spot> nooks(Rng& rng) const;

 private:
  enum class Use : std::uint8_t { unreached, dead_end, spare, needed };

  void reserve_named_places();

  const Layout& layout_;
  std::vector<Spot> reached_;
  std::vector<Spot> ways_out_;  ///< The entrance, and each spot with a way out of the zone.
  std::vector<Use> uses_;
};

}  // namespace riffle::world
