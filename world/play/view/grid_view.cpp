#include "world/play/view/grid_view.hpp"

#include <algorithm>
#include <bit>

#include "world/base/canvas.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/sightings.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/tiles.hpp"

namespace riffle::world {
namespace {

/// The window moves only when the player nears its edge, and then by half, so most steps change two cells.
int follow_with_window(std::optional<int> start, int player, int window, int whole) {
  const int margin = window / 5;
  const bool stays = start && player - *start >= margin && player - *start < window - margin;
  return std::clamp(stays ? *start : player - window / 2, 0, whole - window);
}

void draw_thing(Canvas& canvas, Point at, const Thing& thing) {
  canvas.write(at, glyphs_of(thing), color_of(thing));
}

/// A blow across a gap shows as a dash, for as long as one move takes.
void draw_blow(const World& world, Canvas& canvas, Point corner, const Thing& attacker) {
  const Thing* foe = attacker.monster ? world.things.find(attacker.creature->fight.foe) : nullptr;
  if (foe == nullptr || !is_in_reach(attacker, *foe)) return;
  const Ticks since = world.now - attacker.creature->fight.last_struck_out;
  if (since.count * 2 >= round_in(*attacker.place().level).count) return;
  const Point from = point_of(attacker.place());
  const Point to = point_of(foe->place());
  if (from.y != to.y) return;
  const int first = from.x < to.x ? from.x + width_of(attacker) : to.x + width_of(*foe);
  for (int x = first; x < std::max(from.x, to.x); ++x)
    canvas.put(Point{x, from.y} - corner, '-', Color::bright_yellow);
}

void draw_things(const World& world, Canvas& canvas, Point corner, std::vector<Thing*> things) {
  sort_for_drawing(things);
  for (const Thing* thing : things) draw_blow(world, canvas, corner, *thing);
  for (const Thing* thing : things) draw_thing(canvas, point_of(thing->place()) - corner, *thing);
}

MapView draw_watched_level(const World& world, const Level& level, Size window) {
  const Grid& grid = *level.grid();
  std::vector<Thing*> things = level.things.all();
  std::erase_if(things, [](const Thing* thing) { return thing->is_hidden(); });
  const Point focus = focus_of_show(things);
  const Size size{std::min(window.width, grid.size.width), std::min(window.height, grid.size.height)};
  const Point corner{follow_with_window({}, focus.x, size.width, grid.size.width),
                     follow_with_window({}, focus.y, size.height, grid.size.height)};
  Canvas canvas{size};
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      const Look look = look_of_tile(level, grid.spot_at(corner + at), true);
      canvas.put(at, look.glyph, look.color);
    }
  }
  draw_things(world, canvas, corner, std::move(things));
  return {.grid = true, .rows = canvas.rows(), .you = focus - corner};
}

MapView draw_close_up(const Thing& player, Point you) {
  const Point frame{1, 1};
  Canvas canvas{{kCloseUp.width + 2, kCloseUp.height + 2}};
  const Grid& grid = *player.place().level->grid();
  const Point here = point_of(player.place());
  for (Point at{-1, -1}; at.y <= kCloseUp.height; ++at.y) {
    for (at.x = -1; at.x <= kCloseUp.width; ++at.x) {
      const Point side{at.x < 0 ? -1 : at.x / kCloseUp.width, at.y < 0 ? -1 : at.y / kCloseUp.height};
      const char edge = grid.allows_step(here, here + side) ? ':' : side.y != 0 ? '-' : '|';
      canvas.put(at + frame, side == Point{} ? '.' : edge, side == Point{} ? Color::plain : Color::gray);
    }
  }
  std::vector<Thing*> things = things_at_hand(player);
  sort_for_drawing(things);
  for (const Thing* thing : things) draw_thing(canvas, close_up_spot(*thing) + frame, *thing);
  canvas.put(you + frame, '@', Color::bright_white);
  return {.grid = true, .rows = canvas.rows(), .you = you + frame};
}

}  // namespace

Point close_up_spot(const Thing& thing) {
  // 17 shares no factor with the 44 squares, so things that were made one after another never share one.
  constexpr int kSquares = kCloseUp.width * kCloseUp.height - 1;
  const std::uint64_t number = thing.is_player() ? thing.character->id.value : thing.serial.value;
  int square = static_cast<int>(number % kSquares) * 17 % kSquares;
  if (square >= kSquares / 2) ++square;
  return {square % kCloseUp.width, square / kCloseUp.width};
}

std::vector<Thing*> things_underfoot(const Thing& player) {
  std::vector<Thing*> things = things_at_hand(player);
  if (!is_online(player)) return things;
  if (const auto& you = screen_of(player).close_up) {
    std::erase_if(things, [&](const Thing* thing) { return close_up_spot(*thing) != *you; });
  }
  return things;
}

MapView draw_grid(World& world, Thing& viewer, Size window) {
  Visit& visit = visit_of(viewer);
  Thing& player = eyes_of(viewer);
  if (visit.watching != nullptr) return draw_watched_level(world, *visit.watching, window);
  if (visit.screen.close_up && &player == &viewer) return draw_close_up(player, *visit.screen.close_up);

  const Level& level = *player.place().level;
  const Grid& grid = *level.grid();
  const Field field{player};
  MapMemory& memory = edit_memory(world, player, level);
  field.add_to(memory, grid);

  const Point you = point_of(player.place());
  const Size size{std::min(window.width, grid.size.width), std::min(window.height, grid.size.height)};
  const auto start = [&](int Point::* axis) {
    return visit.screen.camera ? std::optional{(*visit.screen.camera).*axis} : std::nullopt;
  };
  const Point corner{follow_with_window(start(&Point::x), you.x, size.width, grid.size.width),
                     follow_with_window(start(&Point::y), you.y, size.height, grid.size.height)};
  visit.screen.camera = corner;

  constexpr int kStrip = MapMemory::kBlockWidth;
  Canvas canvas{size};
  for (int y = corner.y; y < corner.y + size.height; ++y) {
    for (int strip = corner.x / kStrip * kStrip; strip < corner.x + size.width; strip += kStrip) {
      for (std::uint32_t known = memory.strip(grid, {strip, y}); known != 0; known &= known - 1) {
        const Point cell{strip + std::countr_zero(known), y};
        if (!grid.size.contains(cell)) continue;
        const Look look = look_of_tile(level, grid.spot_at(cell), field.contains(cell));
        canvas.put(cell - corner, look.glyph, look.color);
      }
    }
  }
  std::vector<Thing*> in_sight = things_in_sight(player);
  for (const auto& [spot, item] : note_sightings(player, in_sight).items)
    canvas.put(grid.point_of(spot) - corner, item.glyph, Color::cyan);
  draw_things(world, canvas, corner, std::move(in_sight));
  canvas.put(you - corner, '@', Color::bright_white);
  return {.grid = true, .rows = canvas.rows(), .you = you - corner};
}

Text underfoot(const Thing& player) {
  constexpr std::size_t kMostNamedUnderfoot = 10;
  Text line;
  if (visit_of(player).is_watching()) return line;
  if (const TerrainDef* terrain = terrain_at(player.place()))
    line.add(worded<"grid.standing_in", "You stand in {terrain}.">(terrain->name), terrain->color);
  if (const Text description = description_of(player.place()); !description.empty())
    line.add(line.empty() ? "" : " ").append(description);
  const std::vector<Thing*> things = things_underfoot(player);
  if (!things.empty())
    line.add(line.empty() ? "" : " ")
        .add(worded<"grid.underfoot", "Here: {things}.">(list_names(things, kMostNamedUnderfoot)),
             Color::cyan);
  const Tile tile = player.place().level->grid()->tiles[player.place().spot.value];
  if (tile != Tile::stairs_back && tile != Tile::stairs_on) return line;
  for (const Way& way : player.place().level->ways_from(player.place().spot)) {
    if (way.name != "up" && way.name != "down") continue;
    line.add(line.empty() ? "" : " ")
        .add(way.name == "up" ? worded<"grid.stairs_up_here", "Stairs lead up from here (<).">()
                              : worded<"grid.stairs_down_here", "Stairs lead down from here (>).">());
  }
  return line;
}

}  // namespace riffle::world
