#include "world/play/view/tile_view.hpp"

#include <algorithm>

#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/sightings.hpp"
#include "world/engine/state/maps.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/panels.hpp"
#include "world/play/view/tiles.hpp"

namespace riffle::world {
namespace {

using Figure = Tiles::Figure;

/// How far the tiles go from the one in the middle.
constexpr Point kReachOfTiles{60, 30};
constexpr std::size_t kMostFigures = 300;
constexpr std::size_t kMostTerrains = 26;

enum class Known : std::uint8_t { not_at_all, from_memory, by_sight };

char code_of_terrain(const TerrainDef& def, Tiles& tiles) {
  const Tiles::Terrain terrain{def.name, def.glyph, def.color};
  auto entry = std::ranges::find(tiles.terrain, terrain);
  if (entry == tiles.terrain.end()) {
    if (tiles.terrain.size() == kMostTerrains) return static_cast<char>(Tile::floor);
    entry = tiles.terrain.insert(entry, terrain);
  }
  return static_cast<char>(Tiles::kFirstTerrain + (entry - tiles.terrain.begin()));
}

char code_of_tile(const Level& level, Spot spot, Known known, Tiles& tiles) {
  const Tile tile = shown_tile(level, spot);
  if (!is_open(tile)) return Tiles::kWall;
  if (tile == Tile::doorway && is_locked_door(level, spot)) return Tiles::kLockedDoor;
  if (tile == Tile::doorway && known == Known::by_sight && level.is_shut(spot)) return Tiles::kShutDoor;
  const TerrainDef* terrain = tile == Tile::floor ? level.grid()->terrain(spot) : nullptr;
  return terrain != nullptr ? code_of_terrain(*terrain, tiles) : static_cast<char>(tile);
}

template <class Knowing>
Tiles ground_around(const Level& level, Point focus, const Knowing& how_known) {
  const Grid& grid = *level.grid();
  Tiles tiles{.level = mark_of_level(level),
              .deal = level.state->deal,
              .corner = {std::max(focus.x - kReachOfTiles.x, 0), std::max(focus.y - kReachOfTiles.y, 0)},
              .focus = focus};
  const Point end{std::min(focus.x + kReachOfTiles.x + 1, grid.size.width),
                  std::min(focus.y + kReachOfTiles.y + 1, grid.size.height)};
  for (int y = tiles.corner.y; y < end.y; ++y) {
    std::string& row = tiles.rows.emplace_back();
    std::string& light = tiles.light.emplace_back();
    for (int x = tiles.corner.x; x < end.x; ++x) {
      const Known known = how_known(Point{x, y});
      row += known == Known::not_at_all ? ' ' : code_of_tile(level, grid.spot_at({x, y}), known, tiles);
      light += known == Known::by_sight ? '*' : ' ';
    }
    count_work(cost::kGlance, row.size());
    for (std::string* text : {&row, &light}) text->erase(text->find_last_not_of(' ') + 1);
  }
  return tiles;
}

Figure figure_of(const Thing& thing) {
  Figure figure{.at = point_of(thing.place()),
                .glyphs = std::string{glyphs_of(thing)},
                .color = color_of(thing),
                .name = name_of(thing),
                .key = key_in_panel(thing)};
  if (!thing.creature) return figure;
  figure.quarters_of_health = quarters_of_health(thing);
  if (thing.is_player()) {
    figure.kind = Figure::Kind::player;
  } else {
    figure.kind = thing.is_hostile() && body_of(thing).leader == ThingId{} ? Figure::Kind::foe
                                                                           : Figure::Kind::bystander;
  }
  return figure;
}

void add_figures(Tiles& tiles, std::vector<Thing*> things) {
  things.resize(std::min(things.size(), kMostFigures));
  sort_for_drawing(things);
  count_work(cost::kName, things.size());
  for (const Thing* thing : things) tiles.figures.push_back(figure_of(*thing));
}

Tiles tiles_of_show(const Level& show) {
  std::vector<Thing*> things = show.things.all();
  std::erase_if(things, [](const Thing* thing) { return thing->is_hidden(); });
  const Grid& grid = *show.grid();
  Tiles tiles = ground_around(show, focus_of_show(things), [&](Point cell) {
    return grid.tile(cell) == Tile::rock ? Known::not_at_all : Known::by_sight;
  });
  add_figures(tiles, std::move(things));
  return tiles;
}

}  // namespace

std::uint64_t mark_of_level(const Level& level) {
  const Seed zone = derive(derive(Seed{}, level.key.zone), level.key.instance.value);
  return derive(zone, static_cast<std::uint64_t>(level.depth())).value;
}

Tiles tiles_known_to(const Thing& player) {
  const Level& level = *player.place().level;
  const Grid& grid = *level.grid();
  const Field field{player};
  const MapMemory& memory = memory_of(player, level);
  // The cells come in order, so each strip of the memory is read once.
  Point strip_start{-1, -1};
  std::uint32_t strip = 0;
  Tiles tiles = ground_around(level, point_of(player.place()), [&](Point cell) {
    if (field.contains(cell)) return Known::by_sight;
    const Point start{cell.x - cell.x % MapMemory::kBlockWidth, cell.y};
    if (std::exchange(strip_start, start) != start) strip = memory.strip(grid, start);
    return (strip >> (cell.x - start.x) & 1U) != 0 ? Known::from_memory : Known::not_at_all;
  });

  if (const Boxed<Sightings>& seen = visit_of(player).sightings;
      seen && seen->level == level.key && seen->deal == level.state->deal) {
    for (const auto& [spot, item] : seen->items) {
      if (!field.contains(grid.point_of(spot)))
        tiles.figures.push_back(
            {Figure::Kind::remembered, grid.point_of(spot), {item.glyph}, Color::cyan, item.name});
    }
  }
  add_figures(tiles, things_in_sight(player));
  Figure& you = tiles.figures.emplace_back(figure_of(player));
  you.kind = Figure::Kind::you;
  you.color = Color::bright_white;
  return tiles;
}

Tiles tiles_for(World& world, Thing& viewer) {
  if (const Level* show = visit_of(viewer).watching) return tiles_of_show(*show);
  Thing& player = eyes_of(viewer);
  remember_surroundings(world, player);
  note_sightings(player, things_in_sight(player));
  return tiles_known_to(player);
}

}  // namespace riffle::world
