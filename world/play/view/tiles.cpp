#include "world/play/view/tiles.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

constexpr char kLockedDoor = '=';

bool leads_nowhere(const Level& level, Spot stairs) {
  const LegendDef* mark = level.grid()->mark(stairs);
  if (!level.zone->maze || (mark != nullptr && (mark->to || mark->gate))) return false;
  // The way in is worth marking even if it is no way out, unless nobody can ever go back.
  return level.grid()->tiles[stairs.value] == Tile::stairs_on ? !level.zone->next
                                                              : level.zone->run.has_value();
}

bool is_bare_rock(const Level& level, Spot wall) {
  const std::vector<bool>& built = level.grid()->built;
  return level.zone->maze && (built.empty() || !built[wall.value]);
}

}  // namespace

Tile shown_tile(const Level& level, Spot spot) {
  const Grid& grid = *level.grid();
  const Tile tile = grid.tiles[spot.value];
  if ((tile != Tile::stairs_on && tile != Tile::stairs_back) || !leads_nowhere(level, spot)) return tile;
  return grid.chamber(grid.point_of(spot)) != nullptr ? Tile::floor : Tile::passage;
}

bool is_locked_door(const Level& level, Spot spot) {
  const LegendDef* mark = level.grid()->mark(spot);
  if (mark == nullptr || !mark->door) return false;
  return level.door_state(spot, {.to = spot, .door = &*mark->door}) == DoorState::locked;
}

Look look_of_tile(const Level& level, Spot spot, bool is_in_sight) {
  const Tile tile = shown_tile(level, spot);
  const char glyph = static_cast<char>(tile);
  switch (tile) {
    case Tile::rock:
      break;
    case Tile::wall_across:
    case Tile::wall_down:
      return is_bare_rock(level, spot) ? Look{} : Look{glyph, Color::white};
    case Tile::floor:
      if (const TerrainDef* terrain = level.grid()->terrain(spot))
        return {terrain->glyph, is_in_sight ? terrain->color : Color::gray};
      return is_in_sight ? Look{glyph} : Look{};
    case Tile::doorway:
      if (is_locked_door(level, spot)) return {kLockedDoor, Color::bright_red};
      return {glyph, is_in_sight && level.is_shut(spot) ? Color::bright_red : Color::yellow};
    case Tile::passage:
      return {glyph, Color::gray};
    case Tile::stairs_back:
    case Tile::stairs_on:
      return {glyph, Color::bright_cyan};
  }
  return {};
}

std::string_view glyphs_of(const Thing& thing) {
  if (thing.is_player()) return "@";
  if (thing.appearance() == nullptr) return thing.kind == ThingKind::gold ? "*" : "%";
  if (width_of(thing) > 1) return thing.monster->sprite;
  return {&thing.appearance()->glyph, 1};
}

Color color_of(const Thing& thing) {
  if (thing.is_player()) return Color::bright_green;
  const Appearance* look = thing.appearance();
  if (look == nullptr) return thing.kind == ThingKind::gold ? Color::bright_yellow : Color::white;
  if (look->color != Color::plain) return look->color;
  if (!thing.monster) return Color::cyan;
  return thing.monster->hostile ? Color::bright_red : Color::green;
}

void sort_for_drawing(std::vector<Thing*>& things) {
  std::ranges::stable_sort(things, {}, [](const Thing* thing) {
    if (thing->monster) return 3;
    if (thing->is_player()) return 2;
    return thing->kind == ThingKind::gold ? 1 : 0;
  });
}

Point focus_of_show(const std::vector<Thing*>& things) {
  const auto hero = std::ranges::find_if(things, [](const Thing* thing) {
    return thing->monster && thing->monster->behavior == Behavior::hero;
  });
  return hero == things.end() ? Point{} : point_of((*hero)->place());
}

}  // namespace riffle::world
