#include "world/engine/ai/footwork.hpp"

#include <algorithm>
#include <cstdlib>

#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/walking.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kChaseSpots = 2500;

/// Whether the walls and doors let a monster take `way`, whoever stands there now.
bool is_passable(const Thing& monster, Spot from, const Way& way) {
  const Level& level = *monster.place().level;
  if (!way.to || level.door_state(from, way) != DoorState::open) return false;
  const Grid* grid = level.grid();
  if (grid == nullptr) return level.layout->room(*way.to)->monsters;
  if (grid->is_hazard(*way.to) && !monster.monster->surefooted) return false;
  const Point to = grid->point_of(*way.to);
  for (int x = 1; x < width_of(monster); ++x) {
    if (!is_open(grid->tile(to + Point{x, 0}))) return false;
  }
  return true;
}

/// Sprites that fight across a gap never close it.
bool crowds_a_rival(const Thing& monster, Place to) {
  const int gap = monster.monster->reach - 1;
  if (gap == 0 || monster.monster->keeps_distance > 0 || to.level->grid() == nullptr) return false;
  const Point at = point_of(to);
  const int left = std::max(at.x - gap, 0);
  return monster_in({to.level, to.level->grid()->spot_at({left, at.y})},
                    at.x - left + width_of(monster) + gap, &monster) != nullptr;
}

std::vector<Way> safe_ways(const World& world, Thing& monster) {
  std::vector<Way> ways = monster.place().level->ways_from(monster.place().spot);
  std::erase_if(ways, [&](const Way& way) {
    if (!is_passable(monster, monster.place().spot, way)) return true;
    const Place to{monster.place().level, *way.to};
    return objection_to(world, Go{monster, way}) || is_trapped(to) || crowds_a_rival(monster, to);
  });
  return ways;
}

/// On open ground the straight line is a shortest path, and no search is needed.
std::optional<Spot> straight_step(const Thing& monster, Place goal) {
  const Level& level = *goal.level;
  const Grid* grid = level.grid();
  if (grid == nullptr || width_of(monster) > 1) return std::nullopt;
  const Point end = point_of(goal);
  std::optional<Spot> first;
  for (Point at = point_of(monster.place()); at != end;) {
    const Point next = at + Point{std::clamp(end.x - at.x, -1, 1), std::clamp(end.y - at.y, -1, 1)};
    if (!grid->allows_step(at, next) || level.is_shut(grid->spot_at(next))) return std::nullopt;
    if (grid->is_hazard(grid->spot_at(next)) && !monster.monster->surefooted) return std::nullopt;
    if (!first) first = grid->spot_at(next);
    at = next;
  }
  return first;
}

std::optional<Spot> first_step(const Thing& monster, Place goal, std::size_t most_spots) {
  if (const auto straight = straight_step(monster, goal)) return straight;
  const auto path =
      find_path(monster.place(),
                {[&](Spot spot) { return spot == goal.spot; },
                 [&](Spot from, const Way& way) { return is_passable(monster, from, way); }, most_spots});
  return path && !path->empty() ? std::optional{path->back()} : std::nullopt;
}

}  // namespace

bool step_toward(World& world, Thing& monster, Place goal) {
  const bool grid = goal.level->grid() != nullptr;
  const auto next = first_step(monster, goal, grid ? kChaseSpots : 200);
  if (!next) return false;
  const auto way = way_to(monster.place(), *next);
  if (way && !crowds_a_rival(monster, {goal.level, *next}) && spend_move_on(world, Go{monster, *way}))
    return true;
  // Someone is in the way, but there may be room beside them.
  if (!grid || monster.place().level != goal.level) return false;
  for (const Way& other : safe_ways(world, monster)) {
    const Place beside{goal.level, *other.to};
    if (distance(beside, {goal.level, *next}) == 1 &&
        distance(beside, goal) <= distance(monster.place(), goal))
      return spend_move_on(world, Go{monster, other});
  }
  return false;
}

bool wander(World& world, Thing& monster) {
  const std::vector<Way> ways = safe_ways(world, monster);
  if (ways.empty()) return false;
  const MonsterDef& def = *monster.monster;
  Rng& ai_rng = monster.place().level->ai_rng;
  const auto favored = def.bias ? std::ranges::find(ways, facts(*def.bias).name, &Way::name) : ways.end();
  return spend_move_on(
      world,
      Go{monster, favored != ways.end() && ai_rng.happens(def.bias_chance) ? *favored : ai_rng.pick(ways)});
}

bool stumble_toward(World& world, Thing& hero, Spot goal) {
  Level& level = *hero.place().level;
  const auto next = first_step(hero, {&level, goal}, PathQuery{}.most_spots);
  std::vector<Way> ways = safe_ways(world, hero);
  const bool onward = level.ai_rng.happens(hero.monster->bias_chance);
  std::erase_if(ways, [&](const Way& way) { return (way.to == next) != onward; });
  return !ways.empty() && spend_move_on(world, Go{hero, level.ai_rng.pick(ways)});
}

std::optional<Way> way_away_from(World& world, Thing& creature, const Thing* threat) {
  Level& level = *creature.place().level;
  std::vector<Way> ways = level.ways_from(creature.place().spot);
  std::erase_if(ways, [&](const Way& way) {
    if (way.to && level.grid() != nullptr && level.grid()->is_hazard(*way.to)) return true;
    return objection_to(world, Go{creature, way, true}) ||
           (way.to ? monster_in({&level, *way.to}) != nullptr : level.grid() != nullptr);
  });
  level.ai_rng.shuffle(ways);
  if (level.grid() == nullptr || threat == nullptr)
    return ways.empty() ? std::nullopt : std::optional{ways.front()};
  const auto remoteness = [&](Spot spot) {
    const Point span = level.grid()->point_of(spot) - point_of(threat->place());
    return span.x * span.x + span.y * span.y;
  };
  const auto best = std::ranges::max_element(ways, {}, [&](const Way& way) { return remoteness(*way.to); });
  return best != ways.end() && remoteness(*best->to) > remoteness(creature.place().spot)
             ? std::optional{*best}
             : std::nullopt;
}

}  // namespace riffle::world
