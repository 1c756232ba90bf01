#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "world/base/geometry.hpp"
#include "world/content/definitions/zone_def.hpp"
#include "world/space/maze/deal.hpp"

namespace riffle::world {

/// Where a cell lies: x grows east, y south and z up.
struct Site {
  int x = 0;
  int y = 0;
  int z = 0;
  bool operator==(const Site&) const = default;
};

/// The cells of a square, hex or cube maze, counted row by row and then level by level. Each odd row of a
/// hex maze lies half a cell further east.
class Lattice {
 public:
  /// Has no cells.
  Lattice() = default;
  Lattice(Shape shape, Size size, int levels = 1) : shape_(shape), size_(size), levels_(levels) {}
  /// Has no cells, unless the zone has a maze that is generated.
  static Lattice of(const ZoneDef& zone);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int levels() const { return levels_; }
  [[nodiscard]] std::uint32_t cell_count() const {
    return static_cast<std::uint32_t>(size_.width * size_.height * levels_);
  }

  [[nodiscard]] bool contains(Site site) const {
    return size_.contains({site.x, site.y}) && site.z >= 0 && site.z < levels_;
  }
  [[nodiscard]] std::uint32_t cell_at(Site site) const {
    return static_cast<std::uint32_t>((site.z * size_.height + site.y) * size_.width + site.x);
  }
  [[nodiscard]] Site site_of(std::uint32_t cell) const {
    const int row = static_cast<int>(cell) / size_.width;
    return {static_cast<int>(cell) % size_.width, row % size_.height, row / size_.height};
  }

  /// `x3y4`, or in a cube `x3y4z0`.
  [[nodiscard]] std::string name_of(std::uint32_t cell) const;
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;

  /// The directions in which a cell has neighbors.
  [[nodiscard]] std::span<const Direction> sides() const;
  /// The site across one of `sides()`, which may lie outside.
  [[nodiscard]] Site beside(Site site, Direction side) const {
    if (side == Direction::up) return {site.x, site.y, site.z + 1};
    if (side == Direction::down) return {site.x, site.y, site.z - 1};
    Point step = facts(side).offset;
    if (step.x != 0 && step.y != 0) step.x = (step.x > 0 ? 0 : -1) + site.y % 2;
    return {site.x + step.x, site.y + step.y, site.z};
  }

  /// Every inner wall, from its lower cell to its higher.
  [[nodiscard]] WallGraph graph() const;
  /// The direction from `one` to `other` of a wall of `graph()`.
  static Direction side_of(const Wall& wall) { return static_cast<Direction>(wall.label); }

 private:
  Shape shape_ = Shape::square;
  Size size_;
  int levels_ = 1;
};

}  // namespace riffle::world
