#include "world/space/layout/furnishing.hpp"

#include <span>

#include "world/space/layout/drawn_grid.hpp"

namespace riffle::world {
namespace {

/// A hazard keeps off the ring, and off the middle row, which leads from there to any stairs.
bool may_cover(const Grid& grid, const Chamber& chamber, const TerrainDef& terrain, Point cell) {
  if (grid.chamber(cell) != &chamber || grid.mark(grid.spot_at(cell)) != nullptr) return false;
  if (!terrain.hazard) return true;
  const bool is_inner = cell.x > chamber.least.x + 1 && cell.x < chamber.most.x - 1 &&
                        cell.y > chamber.least.y + 1 && cell.y < chamber.most.y - 1;
  return is_inner && cell.y != chamber.middle().y;
}

void grow_patch(Grid& grid, const ZoneDef& zone, const Chamber& chamber, const TerrainDef& terrain,
                Rng& rng) {
  std::vector<Point> edge;
  for (Point cell = chamber.least; cell.y <= chamber.most.y; ++cell.y) {
    for (cell.x = chamber.least.x; cell.x <= chamber.most.x; ++cell.x) {
      if (may_cover(grid, chamber, terrain, cell)) edge.push_back(cell);
    }
  }
  if (edge.empty()) return;
  edge = {rng.pick(edge)};

  for (int left = rng.between((terrain.spread + 1) / 2, terrain.spread); left > 0 && !edge.empty();) {
    std::swap(edge.back(), edge[rng.below(edge.size())]);
    const Point cell = edge.back();
    edge.pop_back();
    if (!may_cover(grid, chamber, terrain, cell)) continue;
    draw_glyph(grid, zone, grid.spot_at(cell), terrain.glyph);
    --left;
    for (const Direction side : std::span{kCompass}.first(4)) edge.push_back(cell + facts(side).offset);
  }
}

}  // namespace

void draw_vault(Grid& grid, const ZoneDef& zone, Chamber& chamber, const VaultDef& vault) {
  chamber.has_vault = true;
  const Size size = vault.size();
  const Point corner = chamber.middle() - Point{size.width / 2, size.height / 2};
  for (Point at; at.y < size.height; ++at.y) {
    const std::string& row = vault.map[static_cast<std::size_t>(at.y)];
    for (at.x = 0; at.x < std::ssize(row); ++at.x) {
      const char glyph = row[static_cast<std::size_t>(at.x)];
      if (glyph == ' ') continue;
      const Spot spot = grid.spot_at(corner + at);
      draw_glyph(grid, zone, spot, glyph);
      if (grid.tiles[spot.value] != Tile::floor) grid.chamber_numbers[spot.value] = 0;
    }
  }
}

void scatter_terrain(Grid& grid, const ZoneDef& zone, Rng& rng) {
  std::vector<const Chamber*> bare;
  for (const Chamber& chamber : grid.chambers) {
    if (&chamber != grid.chambers.data() && !chamber.has_vault) bare.push_back(&chamber);
  }
  if (bare.empty()) return;
  for (const TerrainDef& terrain : zone.terrain) {
    for (int patch = 0; patch < terrain.patches; ++patch)
      grow_patch(grid, zone, *rng.pick(bare), terrain, rng);
  }
}

}  // namespace riffle::world
