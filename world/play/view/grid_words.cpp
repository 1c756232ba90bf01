
#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/sightings.hpp"
#include "world/language/directions.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/thing_view.hpp"
#include "world/play/view/tiles.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostScanned = 30;

std::string sighting(const Thing& player, const Thing& thing, bool is_new) {
  return worded<
      "scan.thing",
      "{Thing}{is_hostile|yes= (hostile)}{conditions|empty=|, {conditions}}: {bearing}{is_new|yes=, new}.">(
      name_of(thing), thing.monster && thing.monster->hostile,
      thing.monster ? lasting_conditions_of(thing) : "",
      bearing(point_of(player.place()), point_of(thing.place())), is_new);
}

/// Empty if there is none at that spot.
std::string landmark_at(const Level& level, Spot spot, bool with_doorways) {
  if (with_doorways && is_locked_door(level, spot)) return worded<"scan.locked_door", "a locked door">();
  const Tile tile = shown_tile(level, spot);
  if (tile == Tile::stairs_back) return worded<"scan.stairs_up", "stairs up">();
  if (tile == Tile::stairs_on) return worded<"scan.stairs_down", "stairs down">();
  if (tile != Tile::doorway || !with_doorways) return {};
  return level.is_shut(spot) ? worded<"scan.shut_door", "a shut door">()
                             : worded<"scan.doorway", "a doorway">();
}

std::vector<std::string> landmarks(const Thing& player, const Field& field, bool with_doorways) {
  const Grid& grid = *player.place().level->grid();
  const Point here = point_of(player.place());
  std::vector<std::pair<int, std::string>> found;
  const auto add = [&](std::string_view name, Point cell) {
    found.emplace_back(steps_between(here, cell),
                       worded<"scan.landmark", "{landmark}: {bearing}.">(name, bearing(here, cell)));
  };
  std::map<std::string_view, Point> nearest_terrain;
  for (int y = std::max(here.y - kFarthestSight, 0);
       y < std::min(here.y + kFarthestSight + 1, grid.size.height); ++y) {
    for (int x = std::max(here.x - kFarthestSight, 0);
         x < std::min(here.x + kFarthestSight + 1, grid.size.width); ++x) {
      const Point cell{x, y};
      if (!field.contains(cell) || cell == here) continue;
      const Spot spot = grid.spot_at(cell);
      if (const TerrainDef* terrain = with_doorways ? grid.terrain(spot) : nullptr) {
        Point& nearest = nearest_terrain.try_emplace(terrain->name, cell).first->second;
        if (steps_between(here, cell) < steps_between(here, nearest)) nearest = cell;
      }
      if (const std::string name = landmark_at(*player.place().level, spot, with_doorways); !name.empty())
        add(name, cell);
    }
  }
  for (const auto& [name, cell] : nearest_terrain) add(name, cell);
  std::ranges::sort(found);
  std::vector<std::string> lines;
  lines.reserve(found.size());
  for (auto& [steps, line] : found) lines.push_back(capitalized(std::move(line)));
  return lines;
}

/// "Ways: north 3, east 1." Each number is how far one can see to walk.
std::string open_ways(const Thing& player, const Field& field) {
  const Grid& grid = *player.place().level->grid();
  const Point here = point_of(player.place());
  std::vector<std::string> ways;
  for (const Direction side : std::span{kCompass}.first(4)) {
    const Point step = facts(side).offset;
    int steps = 0;
    std::string danger;
    for (Point at = here + step; is_open(grid.tile(at)) && field.contains(at); at = at + step) {
      if (grid.is_hazard(grid.spot_at(at))) {
        danger = grid.terrain(grid.spot_at(at))->name;
        break;
      }
      ++steps;
    }
    if (steps > 0 || !danger.empty())
      ways.push_back(worded<"grid.way", "{direction} {steps}{hazard|empty=| (then {hazard})}">(
          direction_name(side), steps, danger));
  }
  std::string setting = grid.tile(here) == Tile::doorway ? worded<"grid.in_a_doorway", "In a doorway.">()
                                                         : worded<"grid.in_a_passage", "In a passage.">();
  if (grid.chamber(here) != nullptr) setting = worded<"grid.in_a_room", "In a room.">();
  return setting + " " + worded<"grid.ways", "Ways: {ways|empty=none|{ways}}.">(joined_by_commas(ways));
}

}  // namespace

std::vector<Thing*> notice(Thing& player) {
  std::vector<ThingId>& noticed = screen_of(player).noticed;
  std::vector<Thing*> seen = things_in_sight(player);
  std::vector<ThingId> now;
  now.reserve(seen.size());
  for (const Thing* thing : seen) now.push_back(thing->id);
  std::ranges::sort(now);
  std::erase_if(seen, [&](const Thing* thing) { return std::ranges::binary_search(noticed, thing->id); });
  noticed = std::move(now);
  return seen;
}

std::vector<Text> scan_lines(const Thing& player) {
  std::vector<Text> lines;
  for (const Thing* thing : things_in_sight(player)) {
    if (lines.size() < kMostScanned) lines.emplace_back(sighting(player, *thing, false));
  }
  for (std::string& line : landmarks(player, Field{player}, true)) {
    if (lines.size() < 2 * kMostScanned) lines.emplace_back(std::move(line));
  }
  return lines;
}

std::vector<Text> grid_in_words(World& world, Thing& player) {
  remember_surroundings(world, player);
  const Field field{player};
  std::vector<Text> lines{open_ways(player, field)};
  // Creatures move, so they are told each time. What lies still is told when it comes into sight.
  const std::vector<Thing*> noticed = notice(player);
  const std::set<const Thing*> fresh{noticed.begin(), noticed.end()};
  std::vector<std::string> near;
  const std::vector<Thing*> in_sight = things_in_sight(player);
  note_sightings(player, in_sight);
  for (const Thing* thing : in_sight) {
    if (near.size() == kMostScanned) break;
    const bool is_new = fresh.contains(thing);
    if (thing->place() == player.place() || !(is_new || thing->creature)) continue;
    near.push_back(sighting(player, *thing, is_new));
  }
  for (std::string& stairs : landmarks(player, field, false)) near.push_back(std::move(stairs));
  lines.insert(lines.end(), near.begin(), near.end());
  return lines;
}

}  // namespace riffle::world
