#include "world/engine/rules/walls.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/engine/sight/paths.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostWallChanges = 2000;

Objection install_changes(World& world, Place place, const std::vector<WallChange>& changes) {
  Level& level = *place.level;
  if (level.state->walls.size() + changes.size() > kMostWallChanges)
    return Refusal{fmt::format("at most {} walls can differ from the deal", kMostWallChanges)};
  std::vector<WallChange>& walls = world.ledger.edit(level).walls;
  for (const WallChange& change : changes) {
    std::erase_if(walls, [&](const WallChange& other) {
      return other.spot == change.spot && other.exit == change.exit;
    });
    walls.push_back(change);
  }
  // Whatever set this off may still be walking the old one.
  world.outbox.discarded.push_back(
      std::exchange(level.layout, with_made_rooms(level, altered(level.dealt, walls))));
  level.things.fit(*level.layout);
  mark_views_stale(world, place);
  world.emit(WallMoved{place});
  return std::nullopt;
}

Objection move_cell(World& world, Place place, std::string_view exit, bool opens) {
  const Level& level = *place.level;
  const Grid& grid = *level.grid();
  const std::optional<Direction> side = parse_direction(exit);
  if (!exit.empty() && (!side || facts(*side).offset == Point{}))
    return Refusal{"on a grid, a wall lies in a compass direction"};
  const Point point = point_of(place) + (side ? facts(*side).offset : Point{});
  if (!grid.size.contains(point)) return Refusal{"that is outside the grid"};

  const Spot cell = grid.spot_at(point);
  if (is_open(grid.tile(point)) == opens) return std::nullopt;
  if (!opens && !can_be_walled(*level.dealt, cell))
    return Refusal{"an entrance, a stair, a door or a gate is there"};
  const auto is_there = [&](const Thing& thing) { return thing.place().spot == cell; };
  if (!opens && !level.things.all_with_kept_that(is_there).empty()) return Refusal{"something is in the way"};
  return install_changes(world, {place.level, cell}, {{level.layout->name_of(cell), "", opens}});
}

/// The one that faces `way`, or else any that leads back.
std::optional<Way> possible_way_back(const Layout& dealt, Spot from, const Way& way) {
  if (!way.to || way.to == from) return std::nullopt;
  std::vector<std::string_view> names;
  if (const auto side = parse_direction(way.name)) names.push_back(facts(facts(*side).opposite).name);
  for (const ExitDef& exit : dealt.room(*way.to)->exits) names.emplace_back(exit.name);
  for (const std::string_view name : names) {
    if (const std::optional<Way> back = possible_way(dealt, *way.to, name); back && back->to == from)
      return back;
  }
  return std::nullopt;
}

Objection move_side(World& world, Place room, std::string_view exit, bool opens) {
  if (is_made(room.spot) || !is_standing(room))
    return Refusal{"a made room has no walls to move; use link and unlink"};
  const Layout& dealt = *room.level->dealt;
  const std::optional<Direction> side = parse_direction(exit);
  const std::optional<Way> way = possible_way(dealt, room.spot, side ? facts(*side).name : exit);
  if (!way) return Refusal{"no exit or room of the maze lies that way"};
  if (way_named(room, way->name).has_value() == opens) return std::nullopt;

  std::vector<WallChange> changes{{dealt.name_of(room.spot), std::string{way->name}, opens}};
  if (const std::optional<Way> back = possible_way_back(dealt, room.spot, *way))
    changes.push_back({dealt.name_of(*way->to), std::string{back->name}, opens});
  return install_changes(world, room, changes);
}

}  // namespace

Objection lay_floor(World& world, Place cell, const TerrainDef* terrain) {
  const Grid* grid = cell.level->grid();
  if (grid == nullptr || grid->tiles[cell.spot.value] != Tile::floor ||
      grid->chamber(point_of(cell)) == nullptr)
    return Refusal{"terrain lies only on the floor of a chamber"};
  if (terrain_at(cell) == terrain) return std::nullopt;
  const char glyph = terrain != nullptr ? terrain->glyph : static_cast<char>(Tile::floor);
  return install_changes(world, cell, {{cell.level->layout->name_of(cell.spot), "", true, glyph}});
}

Objection remake_exit(World& world, Place room, std::string_view exit, Boxed<MadeExit> made) {
  const bool is_open = made.has_value();
  if (is_made(room.spot) || link_named(room, exit) != nullptr) {
    if (!is_standing(room)) return Refusal{"that room is gone"};
    const bool leads_somewhere = is_open && !made->zone.empty();
    set_link(world, room, std::string{exit},
             leads_somewhere ? std::optional{PlaceRef{made->zone, made->spot}} : std::nullopt);
    return std::nullopt;
  }
  return install_changes(world, room,
                         {{.spot = room.level->layout->name_of(room.spot),
                           .exit = std::string{exit},
                           .is_open = is_open,
                           .made = std::move(made)}});
}

Objection move_wall(World& world, Place place, std::string_view exit, bool opens) {
  return place.level->grid() != nullptr ? move_cell(world, place, exit, opens)
                                        : move_side(world, place, exit, opens);
}

}  // namespace riffle::world
