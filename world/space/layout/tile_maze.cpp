#include "world/space/layout/tile_maze.hpp"

#include <algorithm>
#include <numeric>

#include "world/space/layout/furnishing.hpp"
#include "world/space/maze/lattice.hpp"

namespace riffle::world {
namespace {

// In maze cells. A terminal's characters are tall, so chambers are wide.
constexpr Size kSmallestChamber{2, 2};
constexpr Size kLargestChamber{7, 4};

/// A rectangle of maze cells.
struct Plot {
  Point least;
  Point most;
  Point door;  ///< The column that may have doors to north and south, and the row for east and west.
  const VaultDef* vault = nullptr;
};

constexpr Point tile_of_cell(Point cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }

/// As in Rogue, each chamber has a sector of the map to itself. This gives how many lie across and down.
Size divide_into_sectors(Size cells, int wanted) {
  const Size most{(cells.width + 1) / (kSmallestChamber.width + 1),
                  (cells.height + 1) / (kSmallestChamber.height + 1)};
  if (most.width == 0 || most.height == 0) return {};
  Size sectors{1, 1};
  while (sectors.width * sectors.height < wanted && sectors != most) {
    const bool are_wide = 2 * cells.width / sectors.width >= 3 * cells.height / sectors.height;
    if (sectors.height == most.height || (are_wide && sectors.width < most.width)) {
      ++sectors.width;
    } else {
      ++sectors.height;
    }
  }
  return sectors;
}

/// A chamber's first and last cell along one axis. A sector's last cell stays free, to keep chambers apart.
std::pair<int, int> choose_extent(int sector, int sectors, int cells, int smallest, int largest, Rng& rng) {
  const auto start_of = [&](std::int64_t index) { return static_cast<int>(index * (cells + 1) / sectors); };
  const int room = start_of(sector + 1) - start_of(sector) - 1;
  const int longest = std::min(largest, room);
  const int length = rng.between(std::min(std::max(smallest, (longest + 1) / 2), longest), longest);
  const int first = start_of(sector) + rng.between(0, room - length);
  return {first, first + length - 1};
}

/// The cells of a chamber that holds the vault, with floor all round.
Size room_for(const VaultDef& vault) { return {(vault.size().width + 4) / 2, (vault.size().height + 4) / 2}; }

/// For each plot, the vault that it is to hold if it can. The first holds the entrance, and the last is kept
/// for the stairs.
std::vector<const VaultDef*> deal_vaults(const ZoneDef& zone, std::size_t plots, Rng& rng) {
  std::vector<const VaultDef*> dealt;
  if (zone.maze->vaults > 0 && plots > 2) {
    for (const VaultDef& vault : zone.vaults) dealt.push_back(&vault);
    rng.shuffle(dealt);
    dealt.resize(std::min(dealt.size(), static_cast<std::size_t>(zone.maze->vaults)));
    dealt.resize(plots - 2);
    rng.shuffle(dealt);
    dealt.insert(dealt.begin(), nullptr);
  }
  dealt.resize(plots);
  return dealt;
}

std::vector<Plot> choose_plots(const ZoneDef& zone, Size cells, Rng& rng) {
  const int wanted = std::min(zone.maze->chambers, static_cast<int>(Grid::kMostChambers));
  const Size sectors = divide_into_sectors(cells, wanted);
  std::vector<int> chosen(static_cast<std::size_t>(sectors.width * sectors.height));
  std::iota(chosen.begin(), chosen.end(), 0);
  rng.shuffle(chosen);
  chosen.resize(std::min(chosen.size(), static_cast<std::size_t>(wanted)));
  std::ranges::sort(chosen);

  std::vector<Plot> plots;
  const std::vector<const VaultDef*> vaults = deal_vaults(zone, chosen.size(), rng);
  for (const int sector : chosen) {
    const VaultDef* vault = vaults[plots.size()];
    const Size smallest = vault != nullptr ? room_for(*vault) : kSmallestChamber;
    const auto [left, right] = choose_extent(sector % sectors.width, sectors.width, cells.width,
                                             smallest.width, kLargestChamber.width, rng);
    const auto [top, bottom] = choose_extent(sector / sectors.width, sectors.height, cells.height,
                                             smallest.height, kLargestChamber.height, rng);
    plots.push_back({{left, top}, {right, bottom}, {rng.between(left, right), rng.between(top, bottom)}});
    if (right - left + 1 >= smallest.width && bottom - top + 1 >= smallest.height) plots.back().vault = vault;
  }
  return plots;
}

void dig_chamber(Grid& grid, const Plot& plot, bool lit) {
  const Point least = tile_of_cell(plot.least);
  const Point most = tile_of_cell(plot.most);
  grid.chambers.push_back({least - Point{1, 1}, most + Point{1, 1}, lit});
  grid.chamber_numbers.resize(grid.tiles.size());
  grid.built.resize(grid.tiles.size());
  for (int y = least.y - 1; y <= most.y + 1; ++y) {
    for (int x = least.x - 1; x <= most.x + 1; ++x) grid.built[grid.spot_at({x, y}).value] = true;
  }
  for (int y = least.y; y <= most.y; ++y) {
    for (int x = least.x; x <= most.x; ++x) {
      const Spot spot = grid.spot_at({x, y});
      grid.tiles[spot.value] = Tile::floor;
      grid.chamber_numbers[spot.value] = static_cast<std::uint16_t>(grid.chambers.size());
    }
  }
}

void dig_passages(Grid& grid, const Lattice& lattice, const std::vector<Plot>& plots, Chance loops,
                  Rng& rng) {
  const auto spot_of = [&](std::uint32_t cell) {
    const Site site = lattice.site_of(cell);
    return grid.spot_at(tile_of_cell({site.x, site.y})).value;
  };

  // A chamber is open within, and only one wall on each of its sides can fall.
  WallGraph graph = lattice.graph();
  std::erase_if(graph.walls, [&](const Wall& wall) {
    if (plots.empty()) return false;
    const std::uint16_t one = grid.chamber_numbers[spot_of(wall.one)];
    const std::uint16_t other = grid.chamber_numbers[spot_of(wall.other)];
    if (one == 0 && other == 0) return false;
    if (one == other) {
      graph.gaps.push_back(wall);
      return true;
    }
    const Point door = plots[std::max(one, other) - 1U].door;
    const Site site = lattice.site_of(wall.one);
    return Lattice::side_of(wall) == Direction::east ? site.y != door.y : site.x != door.x;
  });

  for (std::uint32_t cell = 0; cell < lattice.cell_count(); ++cell) {
    Tile& tile = grid.tiles[spot_of(cell)];
    if (tile == Tile::rock) tile = Tile::passage;
  }
  for (const Wall& wall : deal_maze(std::move(graph), loops, rng)) {
    const std::uint32_t one = spot_of(wall.one);
    const std::uint32_t other = spot_of(wall.other);
    const bool is_doorway = grid.tiles[one] == Tile::floor || grid.tiles[other] == Tile::floor;
    grid.tiles[std::midpoint(one, other)] = is_doorway ? Tile::doorway : Tile::passage;
  }
}

/// Fills in each dead end, back to where it branched off.
void prune_passages(Grid& grid) {
  for (Spot start; start.value < grid.tiles.size(); ++start.value) {
    for (Point cell = grid.point_of(start);
         grid.tile(cell) == Tile::passage || grid.tile(cell) == Tile::doorway;) {
      std::vector<Point> beside;
      for (const Direction side : std::span{kCompass}.first(4)) {
        if (is_open(grid.tile(cell + facts(side).offset))) beside.push_back(cell + facts(side).offset);
      }
      if (beside.size() != 1) break;
      grid.tiles[grid.spot_at(cell).value] = Tile::rock;
      cell = beside.front();
    }
  }
}

/// Turns the rock that is left into walls, each drawn the way it runs.
void face_walls(Grid& grid) {
  const auto is_wall = [&](int x, int y) {
    const Tile tile = grid.tile({x, y});
    return grid.size.contains({x, y}) && (!is_open(tile) || tile == Tile::doorway);
  };
  for (int y = 0; y < grid.size.height; ++y) {
    for (int x = 0; x < grid.size.width; ++x) {
      Tile& tile = grid.tiles[grid.spot_at({x, y}).value];
      if (tile != Tile::rock) continue;
      bool runs_down = y % 2 == 1;
      if (x % 2 == 0 && y % 2 == 0) {
        runs_down =
            int{is_wall(x, y - 1)} + int{is_wall(x, y + 1)} > int{is_wall(x - 1, y)} + int{is_wall(x + 1, y)};
      }
      tile = runs_down ? Tile::wall_down : Tile::wall_across;
    }
  }
}

}  // namespace

Grid deal_tile_maze(const ZoneDef& zone, Rng& rng) {
  const MazeDef& maze = *zone.maze;
  const Size cells{maze.width, maze.height};
  Grid grid{.size = {2 * cells.width + 1, 2 * cells.height + 1}};
  grid.tiles.assign(static_cast<std::size_t>(grid.size.width) * static_cast<std::size_t>(grid.size.height),
                    Tile::rock);

  const std::vector<Plot> plots = choose_plots(zone, cells, rng);
  for (const Plot& plot : plots) dig_chamber(grid, plot, zone.lit);
  dig_passages(grid, Lattice{Shape::square, cells}, plots, maze.loops, rng);
  if (maze.prune && plots.size() > 1) prune_passages(grid);
  face_walls(grid);
  for (std::size_t index = 0; index < plots.size(); ++index) {
    if (plots[index].vault != nullptr) draw_vault(grid, zone, grid.chambers[index], *plots[index].vault);
  }
  scatter_terrain(grid, zone, rng);
  return grid;
}

}  // namespace riffle::world
