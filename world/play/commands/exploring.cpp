#include "world/play/commands/exploring.hpp"

#include "world/base/words.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/sightings.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/long_search.hpp"
#include "world/play/view/tiles.hpp"

namespace riffle::world {
namespace {

bool borders_the_unknown(const Call& call, Spot spot) {
  const Layout& layout = *call.level().layout;
  const MapMemory& memory = memory_of(call.actor, call.level());
  const Grid* grid = layout.grid();
  if (grid == nullptr) return !memory.knows(layout, spot);
  count_work(cost::kLookup);
  return std::ranges::any_of(kCompass, [&](Direction side) {
    const Point beside = grid->point_of(spot) + facts(side).offset;
    return grid->size.contains(beside) && !memory.knows(layout, grid->spot_at(beside));
  });
}

std::vector<Spot> sleepers_in_sight(const Call& call) {
  std::vector<Spot> spots;
  if (!call.on_grid() || call.world.defs->rules.conditions.empty()) return spots;
  for (const Thing* thing : things_in_sight(call.actor)) {
    if (thing->is_hostile() && is_asleep(*thing)) spots.push_back(thing->place().spot);
  }
  return spots;
}

/// Whether to creep past a sleeper for it is the player's choice.
std::vector<Spot> loot_in_sight(const Call& call) {
  std::vector<Spot> loot;
  if (!call.on_grid()) return loot;
  const auto is_guarded = [&, sleepers = sleepers_in_sight(call)](const Thing& thing) {
    constexpr int kGuardedCells = 3;
    return std::ranges::any_of(
        sleepers, [&](Spot spot) { return distance({&call.level(), spot}, thing.place()) <= kGuardedCells; });
  };
  for (Thing* thing : things_in_sight(call.actor)) {
    const bool is_treasure = thing->kind == ThingKind::gold || (thing->item && thing->item->treasure);
    if (is_treasure && !thing->claim() && thing->place() != call.actor.place() && !is_guarded(*thing) &&
        !check_lifting(call.world, Take{call.actor, *thing}))
      loot.push_back(thing->place().spot);
  }
  std::ranges::sort(loot);
  return loot;
}

/// Those on the player's map of a grid that they have no key to.
std::vector<Spot> known_locked_doors(const Call& call) {
  std::vector<Spot> doors;
  const Level& level = call.level();
  const auto has_a_door = [](const auto& entry) { return entry.second.door.has_value(); };
  if (!call.on_grid() || std::ranges::none_of(level.zone->legend, has_a_door)) return doors;
  const MapMemory& memory = memory_of(call.actor, level);
  count_work(cost::kGlance, level.layout->spot_count() / 8);
  for (Spot spot; spot.value < level.layout->spot_count(); ++spot.value) {
    if (!is_locked_door(level, spot) || !memory.knows(*level.layout, spot)) continue;
    const std::optional<DefinitionRef>& key = level.grid()->mark(spot)->door->key;
    if (!key || carried(call.actor, key->key) == nullptr) doors.push_back(spot);
  }
  return doors;
}

bool opens_any(const Call& call, Thing* item, const std::vector<Spot>& doors) {
  if (item == nullptr || !item->item || check_lifting(call.world, Take{call.actor, *item})) return false;
  return std::ranges::any_of(doors, [&](Spot door) {
    const std::optional<DefinitionRef>& key = call.level().grid()->mark(door)->door->key;
    return key && key->key == item->item->key;
  });
}

std::optional<std::vector<Spot>> path_to_a_key(const Call& call) {
  const std::vector<Spot> doors = known_locked_doors(call);
  if (doors.empty()) return std::nullopt;
  std::set<Spot> keys;
  for (const auto& [spot, item] : note_sightings(call.actor, things_in_sight(call.actor)).items) {
    if (opens_any(call, call.world.things.find(item.id), doors)) keys.insert(spot);
  }
  return keys.empty() ? std::nullopt : short_path(call, [&](Spot spot) { return keys.contains(spot); });
}

}  // namespace

PathQuery by_known_ways(const Call& call, std::function<bool(Spot)> is_goal) {
  const MapMemory& memory = memory_of(call.actor, call.level());
  // In rooms, the one beyond an exit that has been seen is known well enough to walk into.
  const auto may_take = [&call, &memory, sleepers = sleepers_in_sight(call)](Spot from, const Way& way) {
    Level& level = call.level();
    count_work(cost::kLookup);
    if (std::ranges::count(sleepers, *way.to) > 0) return false;
    return memory.knows(*level.layout, call.on_grid() ? *way.to : from) && can_open(call.actor, from, way) &&
           !(memory.knows(*level.layout, *way.to) && is_trapped({&level, *way.to}, true));
  };
  return {std::move(is_goal), may_take};
}

std::optional<std::vector<Spot>> short_path(const Call& call, std::function<bool(Spot)> is_goal) {
  PathQuery query = by_known_ways(call, std::move(is_goal));
  query.most_spots = 30'000;
  return find_path(call.actor.place(), query);
}

PathSearch::Outcome plan_exploring(const Call& call, Walk& walk) {
  const std::vector<Spot> loot = loot_in_sight(call);
  const auto is_loot = [&](Spot spot) { return std::ranges::binary_search(loot, spot); };
  // The way to some gold may lead out of sight of it, so a walk that has set out for gold keeps to it.
  if (!walk.path.empty() &&
      (walk.seeks_thing || (loot.empty() && borders_the_unknown(call, walk.path.front()))))
    return PathSearch::Outcome::found;

  const bool is_resumed = call.connection().search != nullptr;
  auto to_loot = loot.empty() || is_resumed ? std::nullopt : short_path(call, is_loot);
  walk.seeks_thing = to_loot.has_value();
  if (to_loot) {
    walk.path = *std::move(to_loot);
    return PathSearch::Outcome::found;
  }

  const auto is_frontier = [&](Spot spot) {
    return spot != call.actor.place().spot && borders_the_unknown(call, spot);
  };
  LongSearch& search = search_for(call, "explore");
  const PathSearch::Outcome outcome = go_on_searching(call, search, by_known_ways(call, is_frontier));
  walk.path = outcome == PathSearch::Outcome::found ? search.paths.path() : std::vector<Spot>{};
  auto to_key = outcome == PathSearch::Outcome::none ? path_to_a_key(call) : std::nullopt;
  if (!to_key || to_key->empty()) return outcome;
  walk.path = *std::move(to_key);
  walk.seeks_thing = true;
  return PathSearch::Outcome::found;
}

Thing* wanted_key_underfoot(const Call& call) {
  const std::vector<Spot> doors = known_locked_doors(call);
  const std::vector<Thing*> things = things_at_hand(call.actor);
  const auto key = std::ranges::find_if(things, [&](Thing* thing) { return opens_any(call, thing, doors); });
  return key != things.end() ? *key : nullptr;
}

std::string all_is_explored(const Call& call) {
  std::string text = worded<"explore.all_explored", "You have explored all that you can reach here.">();
  const std::vector<Spot> doors = known_locked_doors(call);
  if (doors.empty())
    return sleepers_in_sight(call).empty()
               ? text
               : text + " " + worded<"explore.sleeper", "A sleeper may be in the way.">();
  const Grid& grid = *call.level().grid();
  const Point here = point_of(call.actor.place());
  const Spot door =
      std::ranges::min(doors, {}, [&](Spot spot) { return steps_between(here, grid.point_of(spot)); });
  return text + " " +
         worded<"explore.locked_door", "A locked {door} bars the way: {bearing}.">(
             door_name(*grid.mark(door)->door), bearing(here, grid.point_of(door)));
}

}  // namespace riffle::world
