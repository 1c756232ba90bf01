#include "world/space/maze/lattice.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace riffle::world {
namespace {

using enum Direction;
constexpr std::array kSquareSides{north, east, south, west};
constexpr std::array kHexSides{northeast, east, southeast, southwest, west, northwest};
constexpr std::array kCubeSides{north, east, south, west, up, down};

constexpr bool leads_to_higher_cell(Direction side) {
  return side == east || side == up || facts(side).offset.y > 0;
}

/// Takes `axis` and a number with no leading zero off the front of `name`. Gives -1 if they are not there.
int take_coordinate(std::string_view& name, char axis) {
  if (name.size() < 2 || name[0] != axis || name[1] == '-') return -1;
  int number = -1;
  const char* digits = name.data() + 1;
  const char* end = std::from_chars(digits, name.data() + name.size(), number).ptr;
  if (*digits == '0' && end > digits + 1) return -1;
  name.remove_prefix(static_cast<std::size_t>(end - name.data()));
  return number;
}

}  // namespace

Lattice Lattice::of(const ZoneDef& zone) {
  if (!zone.maze || zone.maze->shape == Shape::rooms) return {};
  const MazeDef& maze = *zone.maze;
  return {maze.shape, {maze.width, maze.height}, maze.shape == Shape::cube ? maze.levels : 1};
}

std::string Lattice::name_of(std::uint32_t cell) const {
  const Site site = site_of(cell);
  if (shape_ == Shape::cube) return fmt::format("x{}y{}z{}", site.x, site.y, site.z);
  return fmt::format("x{}y{}", site.x, site.y);
}

std::optional<std::uint32_t> Lattice::find(std::string_view name) const {
  Site site;
  site.x = take_coordinate(name, 'x');
  site.y = take_coordinate(name, 'y');
  if (shape_ == Shape::cube) site.z = take_coordinate(name, 'z');
  if (!name.empty() || !contains(site)) return std::nullopt;
  return cell_at(site);
}

std::span<const Direction> Lattice::sides() const {
  if (shape_ == Shape::hex) return kHexSides;
  if (shape_ == Shape::cube) return kCubeSides;
  return kSquareSides;
}

WallGraph Lattice::graph() const {
  std::vector<Direction> onward;
  std::ranges::copy_if(sides(), std::back_inserter(onward), leads_to_higher_cell);

  WallGraph graph{.cell_count = cell_count()};
  graph.walls.reserve(graph.cell_count * onward.size());
  for (Site site; site.z < levels_; ++site.z) {
    for (site.y = 0; site.y < size_.height; ++site.y) {
      for (site.x = 0; site.x < size_.width; ++site.x) {
        for (const Direction side : onward) {
          const Site other = beside(site, side);
          if (!contains(other)) continue;
          graph.walls.push_back({cell_at(site), cell_at(other), static_cast<std::uint32_t>(side)});
        }
      }
    }
  }
  return graph;
}

}  // namespace riffle::world
