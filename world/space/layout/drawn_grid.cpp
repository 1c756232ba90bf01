#include "world/space/layout/drawn_grid.hpp"

#include <algorithm>

namespace riffle::world {
namespace {

Tile tile_for(char glyph, const LegendDef* mark) {
  constexpr std::string_view kTileGlyphs = " -|.+#<>";
  if (mark != nullptr && mark->to) return glyph == '<' ? Tile::stairs_back : Tile::stairs_on;
  if (mark != nullptr && mark->door) return Tile::doorway;
  return kTileGlyphs.find(glyph) == std::string_view::npos ? Tile::floor : static_cast<Tile>(glyph);
}

bool is_indoors(Tile tile) {
  return tile == Tile::floor || tile == Tile::stairs_back || tile == Tile::stairs_on;
}

/// Makes a chamber of the floor at `start`, and all the floor and stairs that adjoin it.
void flood_chamber(Grid& grid, Point start, bool lit) {
  Chamber& chamber = grid.chambers.emplace_back(Chamber{start, start, lit});
  grid.chamber_numbers.resize(grid.tiles.size());
  std::vector<Point> pending{start};
  while (!pending.empty()) {
    const Point point = pending.back();
    pending.pop_back();
    if (!is_indoors(grid.tile(point)) || grid.chamber(point) != nullptr) continue;

    const Spot spot = grid.spot_at(point);
    grid.chamber_numbers[spot.value] = static_cast<std::uint16_t>(grid.chambers.size());
    if (const LegendDef* mark = grid.mark(spot); mark != nullptr && mark->dark) chamber.lit = false;
    chamber.least = {std::min(chamber.least.x, point.x), std::min(chamber.least.y, point.y)};
    chamber.most = {std::max(chamber.most.x, point.x), std::max(chamber.most.y, point.y)};
    for (const Direction side : std::span{kCompass}.first(4)) pending.push_back(point + facts(side).offset);
  }
  chamber.least = {std::max(chamber.least.x - 1, 0), std::max(chamber.least.y - 1, 0)};
  chamber.most = {std::min(chamber.most.x + 1, grid.size.width - 1),
                  std::min(chamber.most.y + 1, grid.size.height - 1)};
}

}  // namespace

void draw_glyph(Grid& grid, const ZoneDef& zone, Spot spot, char glyph) {
  const auto entry = zone.legend.find(glyph);
  const LegendDef* mark = entry == zone.legend.end() ? nullptr : &entry->second;
  grid.tiles[spot.value] = tile_for(glyph, mark);
  if (mark == nullptr) {
    if (!grid.legend_numbers.empty()) grid.legend_numbers[spot.value] = 0;
    return;
  }
  auto known = std::ranges::find(grid.legend, mark);
  if (known == grid.legend.end()) known = grid.legend.insert(known, mark);
  grid.legend_numbers.resize(grid.tiles.size());
  grid.legend_numbers[spot.value] = static_cast<std::uint8_t>(known - grid.legend.begin() + 1);
}

Grid read_drawn_grid(const ZoneDef& zone) {
  std::size_t width = 1;
  for (const std::string& row : zone.map) width = std::max(width, row.size());
  const std::size_t height = std::max<std::size_t>(zone.map.size(), 1);

  Grid grid{.size = {static_cast<int>(width), static_cast<int>(height)}};
  grid.tiles.assign(width * height, Tile::rock);
  for (std::size_t y = 0; y < zone.map.size(); ++y) {
    for (std::size_t x = 0; x < zone.map[y].size(); ++x) {
      draw_glyph(grid, zone, {static_cast<std::uint32_t>(y * width + x)}, zone.map[y][x]);
    }
  }
  for (Spot spot; spot.value < grid.tiles.size() && grid.chambers.size() < Grid::kMostChambers;
       ++spot.value) {
    if (grid.tiles[spot.value] != Tile::floor) continue;
    const Point point = grid.point_of(spot);
    if (grid.chamber(point) == nullptr) flood_chamber(grid, point, zone.lit);
  }
  return grid;
}

}  // namespace riffle::world
