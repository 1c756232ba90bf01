#include "world/engine/rules/spawning.hpp"

#include <algorithm>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

void equip(World& world, Thing& monster, std::span<const DefinitionRef> items, bool worn, Rng& rng) {
  for (const DefinitionRef& name : items) {
    Thing* item = make_filled_item(world, name.key, rng);
    if (item == nullptr) continue;
    relocate(world, *item, &monster);
    world.ledger.edit(*item).worn = worn && item->item->wear;
  }
}

constexpr std::string_view kUntilReset = " effect";

}  // namespace

void refill(World& world, Thing& container, const SpawnDef& spawn, Rng& rng) {
  const bool was_emptied = container.contents().empty();
  std::map<std::string_view, int> spare;
  for (const Thing* inner : container.contents()) {
    if (inner->item && !inner->claim()) ++spare[inner->item->key];
  }
  for (const auto* wanted : {&container.item->contains, &spawn.contains}) {
    for (const DefinitionRef& name : *wanted) {
      Thing* item = --spare[name.key] < 0 ? make_filled_item(world, name.key, rng) : nullptr;
      if (item != nullptr) relocate(world, *item, &container);
    }
  }
  if (was_emptied) fill_with_loot(world, container, container.item->loot, rng);
}

Thing* spawn_one(World& world, const SpawnDef& spawn, Place place, Rng& rng) {
  Thing* made = nullptr;
  if (const auto def = spawn.monster ? world.defs->monster(spawn.monster->key) : nullptr) {
    made = &make_monster(world, def, rng);
    for (const auto* items : {&def->carries, &spawn.carries}) equip(world, *made, *items, false, rng);
    for (const auto* items : {&def->wears, &spawn.wears}) equip(world, *made, *items, true, rng);
    fill_with_loot(world, *made, def->loot, rng);
    place = free_place_near(*made, place);
    Body& body = world.ledger.edit_body(*made);
    body.health = body.base_health = bounded(toughened(*place.level, body.health));
    body.home_zone = place.level->key.zone;
    body.home_spot = place.level->layout->name_of(place.spot);
  } else if (spawn.item) {
    made = make_filled_item(world, spawn.item->key, rng);
    if (made != nullptr && !spawn.contains.empty()) refill(world, *made, spawn, rng);
  } else if (const Gold coins = spawn.gold ? spawn.gold->roll(rng) : 0; coins > 0) {
    made = &make_gold(world, coins);
  }
  if (made == nullptr) return nullptr;
  world.ledger.edit(*made).origin = spawn.id;
  relocate(world, *made, place);
  mechanics_of(*place.level).after_making(world, *made);
  if (made->monster && place.level->is_running()) schedule(world, *made, world.now + pace_of(*made));
  return made;
}

Thing* spawn_until_reset(World& world, SpawnDef spawn, Place place) {
  spawn.id = place.level->key.zone + std::string{kUntilReset};
  return spawn_one(world, spawn, place, place.level->combat_rng);
}

Thing* spawn_within_bounds(World& world, SpawnDef spawn, Place place) {
  constexpr int kMostUntilReset = 200;
  const auto is_of_that_kind = [&](const Thing& thing) { return lasts_until_reset(thing, *place.level); };
  const auto counts_for_zone = [&](const Thing& thing) {
    return is_of_that_kind(thing) && !keeps_items(thing.place()) &&
           (thing.monster || !is_made(thing.place().spot));
  };
  // Each made room, and each room that keeps its items, has a bound of its own. A monster can walk out of
  // one.
  const bool has_own_bound = is_made(place.spot) || keeps_items(place);
  const Occupancy& things = place.level->things;
  if (has_own_bound && std::ssize(only(things.at(place.spot), is_of_that_kind)) >= kMostUntilReset)
    return nullptr;
  if ((spawn.monster || !has_own_bound) && std::ssize(things.all_that(counts_for_zone)) >= kMostUntilReset)
    return nullptr;
  // An earlier outcome of the same effect may have had a script deal the maze anew.
  place.spot = nearest_open(*place.level->layout, place.spot);
  return spawn_until_reset(world, std::move(spawn), place);
}

bool lasts_until_reset(const Thing& thing, const Level& level) {
  const std::string_view origin = thing.state->origin;
  return origin.ends_with(kUntilReset) &&
         origin.substr(0, origin.size() - kUntilReset.size()) == level.key.zone;
}

}  // namespace riffle::world
