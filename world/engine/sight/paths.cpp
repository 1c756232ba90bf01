#include "world/engine/sight/paths.hpp"

#include <algorithm>
#include <limits>

#include "world/base/scratch.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {

std::optional<std::vector<Spot>> find_path(Place from, const PathQuery& query) {
  PathSearch search{from.level->layout, from.spot};
  return search.go_on(query) == PathSearch::Outcome::found ? std::optional{search.path()} : std::nullopt;
}

void find_obvious_ways(Place from, std::vector<Way>& ways) {
  from.level->layout->ways_from(from.spot, ways);
  std::erase_if(ways, [&](const Way& way) {
    return way.door != nullptr && way.door->hidden &&
           from.level->door_state(from.spot, way) != DoorState::open;
  });
}

std::vector<Way> obvious_ways_from(Place from) {
  Scratch<Way> ways;
  find_obvious_ways(from, *ways);
  return *ways;
}

std::optional<Way> way_named(Place from, std::string_view name) {
  Scratch<Way> ways;
  from.level->layout->ways_from(from.spot, *ways);
  const auto found = std::ranges::find(*ways, name, &Way::name);
  return found == ways->end() ? std::nullopt : std::optional{*found};
}

std::optional<Way> way_to(Place from, Spot next) {
  std::optional<Way> best;
  for (const Way& way : from.level->ways_from(from.spot)) {
    if (way.to != next) continue;
    if (from.level->door_state(from.spot, way) == DoorState::open) return way;
    if (!best) best = way;
  }
  return best;
}

int distance(Place one, Place other) {
  constexpr int kFar = std::numeric_limits<int>::max();
  if (!one || one.level != other.level) return kFar;
  if (one.level->grid() != nullptr) return steps_between(point_of(one), point_of(other));
  if (one.spot == other.spot) return 0;
  return way_to(one, other.spot) ? 1 : kFar;
}

bool are_adjacent(Place one, Place other) {
  if (!one || one.level != other.level) return false;
  const Grid* grid = one.level->grid();
  if (grid == nullptr || one == other) return one == other;
  return distance(one, other) == 1 && grid->allows_step(point_of(one), point_of(other));
}

bool is_in_reach(const Thing& attacker, const Thing& target) {
  if (!attacker.place() || attacker.place().level != target.place().level) return false;
  const Level& level = *attacker.place().level;
  const int reach = attacker.monster ? attacker.monster->reach : 1;
  const bool sprites = width_of(attacker) > 1 || width_of(target) > 1;
  if (level.grid() == nullptr || (reach == 1 && !sprites))
    return are_adjacent(attacker.place(), target.place());

  // From the nearest cell of the one to the nearest cell of the other. Sprites fight only side by side.
  Point from = point_of(attacker.place());
  Point to = point_of(target.place());
  from.x = std::clamp(to.x, from.x, from.x + width_of(attacker) - 1);
  to.x = std::clamp(from.x, to.x, to.x + width_of(target) - 1);
  const bool level_with = from.y == to.y || width_of(attacker) == 1 || width_of(target) == 1;
  return level_with && steps_between(from, to) <= reach && is_line_clear(level, from, to);
}

Thing* monster_in(Place place, int width, const Thing* but) {
  const Level& level = *place.level;
  if (level.grid() == nullptr) return nullptr;
  const Point start = point_of(place);
  const auto covers = [&](const Thing& thing) {
    const Point at = point_of(thing.place());
    return &thing != but && at.x < start.x + width && start.x < at.x + width_of(thing);
  };
  return level.things.monster_in_row(start, MonsterDef::kWidestSprite - 1, covers);
}

bool is_trapped(Place place, bool known_only) {
  const auto harms = [](const Effects& effects) {
    return std::ranges::any_of(effects, [](const EffectDef& effect) {
      return effect.on == EffectEvent::entered && effect.refuse.empty() &&
             (effect.has<outcome::Damage>() || effect.has<outcome::Teleport>() ||
              effect.has<outcome::ForgetMap>());
    });
  };
  const auto is_trap = [&](const Thing& thing) {
    return thing.item && !(known_only && thing.is_hidden()) && harms(thing.item->effects);
  };
  if (place.level->things.first_non_player_at(place.spot, is_trap) != nullptr) return true;
  if (const TerrainDef* terrain = terrain_at(place); terrain != nullptr && terrain->hazard) return true;
  if (known_only) return false;
  if (const RoomDef* room = room_of(place)) return harms(room->effects);
  const LegendDef* mark = place.level->grid()->mark(place.spot);
  return mark != nullptr && harms(mark->effects);
}

Spot nearest_open(const Layout& layout, Spot spot) {
  const Grid* grid = layout.grid();
  if (grid == nullptr) return spot;
  const Point center = grid->point_of(spot);
  if (is_open(grid->tile(center))) return spot;
  for (const Direction side : kCompass) {
    const Point beside = center + facts(side).offset;
    if (is_open(grid->tile(beside))) return grid->spot_at(beside);
  }
  return std::ranges::min(layout.open_spots(), {},
                          [&](Spot open) { return steps_between(grid->point_of(open), center); });
}

Spot nearest_footing(const Layout& layout, Spot spot) {
  const Spot open = nearest_open(layout, spot);
  const Grid* grid = layout.grid();
  if (grid == nullptr || !grid->is_hazard(open)) return open;
  return std::ranges::min(layout.open_spots(), {}, [&](Spot other) {
    return std::pair{grid->is_hazard(other), steps_between(grid->point_of(other), grid->point_of(open))};
  });
}

Place place_named(Level& level, std::string_view name) {
  const Layout& layout = *level.layout;
  return {&level, nearest_open(layout, layout.find(name).value_or(layout.entrance()))};
}

std::vector<Thing*> things_around(Place place, int radius) {
  const Level& level = *place.level;
  return level.grid() != nullptr ? level.things.near(point_of(place), radius) : level.things.at(place.spot);
}

std::vector<Thing*> non_players_around(Place place, int radius) {
  if (place.level->grid() == nullptr) return place.level->things.non_players_at(place.spot);
  return only(things_around(place, radius), std::not_fn(&Thing::is_player));
}

}  // namespace riffle::world
