#include "world/engine/saving/reloading.hpp"

#include <algorithm>

#include "world/content/loading/zone_format.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/closing.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/evacuating.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/passes.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/saving/adopting_defs.hpp"
#include "world/engine/saving/restoring.hpp"
#include "world/engine/saving/sleeping.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"

namespace riffle::world {
namespace {

/// Keeps the old definition of each zone that did not change, so that whatever points at it is still current.
std::shared_ptr<const WorldDefs> merged(const WorldDefs& before, const WorldDefs& after) {
  auto defs = std::make_shared<WorldDefs>(after);
  for (auto& [id, zone] : defs->zones) {
    const auto old = before.zone(id);
    if (old && old->fingerprint == zone->fingerprint && old->is_private == zone->is_private &&
        old->file == zone->file)
      zone = old;
  }
  index_for_rulesets(*defs);
  return defs;
}

/// Those that were edited, added or removed, or closed or opened along with another.
std::set<std::string> changed_zones(const WorldDefs& before, const WorldDefs& after) {
  std::set<std::string> changed;
  for (const WorldDefs* defs : {&before, &after}) {
    for (const auto& [id, zone] : defs->zones) {
      if (before.zone(id) != after.zone(id) || is_closed(before, id) != is_closed(after, id))
        changed.insert(id);
    }
  }
  return changed;
}

bool defines_things(const ZoneDef* zone) {
  return zone != nullptr && !(zone->items.empty() && zone->monsters.empty());
}

bool is_missing(const World& world, const Level& level) { return !world.defs->zone(level.key.zone); }

/// Those whose zone is missing, or is now of another kind. An instance that loses a level that way closes.
std::vector<LevelKey> mark_lost_levels(World& world) {
  for (const auto& [key, level] : world.levels) {
    if (is_possible_level(world, key)) continue;
    level->is_closing = true;
    if (key.instance == InstanceId{} || is_missing(world, *level)) continue;
    for (Level* part : levels_of(world, key.instance)) part->is_closing = true;
  }
  std::vector<LevelKey> lost;
  for (const auto& [key, level] : world.levels) {
    if (level->is_closing) lost.push_back(key);
  }
  return lost;
}

/// For when a zone has been closed or opened.
void sort_drafts_from_items(World& world) {
  for (Thing* thing : world.things.all()) {
    if (!thing->item) continue;
    ItemKind& kind = kind_for(world, thing->item->key, *thing->state, zone_holding(*thing));
    if (&kind == &thing->item.kind()) continue;
    forget_burdens_with(*thing);
    thing->item = CurrentItemDef{kind};
    if (thing->is_worn() && !thing->state->worn_on && !kind.def->wear) world.ledger.edit(*thing).worn = false;
  }
}

/// Gives a monster its new definition, and lists what has none any more. What a player has owned outlives its
/// definition. Nothing else does.
void redefine_within(World& world, Thing& thing, const std::set<std::string>& changed,
                     std::vector<Thing*>& undefined) {
  for_each_within(thing, [&](Thing& each) {
    if (each.item && each.item.kind().is_orphan && !each.claim()) undefined.push_back(&each);
  });
  if (!thing.monster) return;
  const std::string_view key = thing.monster->key;
  if (!changed.contains(std::string{key.substr(0, key.find(':'))})) return;
  std::shared_ptr<const MonsterDef> current = world.defs->monster(key);
  if (!current) return undefined.push_back(&thing);
  redefine(world, thing, std::move(current));
}

void dissolve_undefined(World& world, const std::vector<Thing*>& undefined) {
  for (Thing* thing : undefined) {
    if (!thing->gone) dissolve(world, *thing);
  }
}

void redefine_things(World& world, Level& level, const std::set<std::string>& changed) {
  if (needs_passes(world, level)) {
    const auto redefine_one = [&world, changed](Thing& thing) {
      std::vector<Thing*> undefined;
      if (whereabouts(thing)) redefine_within(world, thing, changed, undefined);
      dissolve_undefined(world, undefined);
    };
    return add_pass(world, level, {.visit = redefine_one});
  }
  std::vector<Thing*> undefined;
  for (Thing* thing : level.things.all_with_kept()) {
    if (!thing->is_player()) redefine_within(world, *thing, changed, undefined);
  }
  dissolve_undefined(world, undefined);
}

void take_off_all_of(World& world, const std::set<const ItemKind*>& kinds) {
  if (kinds.empty()) return;
  const auto comes_off = [&](const PackedThing& packed) {
    return packed.worn && kinds.contains(packed.kind);
  };
  for (const auto& [name, player] : world.names) {
    if (std::ranges::any_of(player->character->packed_inventory, comes_off)) unpack(world, *player);
  }
  for (Thing* thing : world.things.all()) {
    if (thing->is_worn() && kinds.contains(&thing->item.kind())) world.ledger.edit(*thing).worn = false;
  }
}

void free_lost_levels(World& world, const std::vector<LevelKey>& lost) {
  for (const LevelKey& key : lost) {
    if (Level* level = world.level(key); level != nullptr && is_missing(world, *level))
      put_to_sleep(world, *level);
  }
  for (const LevelKey& key : lost) {
    Level* level = world.level(key);
    if (level == nullptr) continue;
    if (world.instances.contains(key.instance)) close_instance(world, key.instance);
    // A level whose zone has changed its kind cannot wait to be emptied.
    if (world.level(key) != nullptr) close_level(world, *level);
  }
}

/// One that has a sleeping level keeps the deal that it had.
void open_vast_levels(World& world, const WorldDefs& before, const Reloaded& reloaded) {
  for (const std::shared_ptr<const ZoneDef>& zone : vast_new_zones(before, *world.defs)) {
    const LevelKey key{InstanceId{}, zone->id};
    if (world.sleeping.contains(key) || !is_possible_level(world, key)) continue;
    Dealt dealt;
    if (const auto ready = reloaded.layouts.find(zone->id); ready != reloaded.layouts.end())
      dealt.layout = ready->second;
    open_level(world, key, layout_from(dealt, zone, first_seed_of(world, key.instance)));
  }
}

}  // namespace

std::vector<std::shared_ptr<const ZoneDef>> vast_new_zones(const WorldDefs& before, const WorldDefs& after) {
  std::vector<std::shared_ptr<const ZoneDef>> zones;
  for (const auto& [id, zone] : after.zones) {
    if (!before.zone(id) && zone->has_level() && !zone->is_private && !is_quick_to_deal(*zone))
      zones.push_back(zone);
  }
  return zones;
}

void reload(World& world, const Reloaded& reloaded) {
  const std::shared_ptr<const WorldDefs>& defs = reloaded.defs;
  const std::shared_ptr<const WorldDefs> before = world.defs;
  world.outbox.discarded.insert(world.outbox.discarded.end(), {before, defs});
  adopt_defs(world, merged(*before, *defs));
  const std::set<std::string> changed = changed_zones(*before, *world.defs);
  if (changed.empty()) return;

  const std::vector<LevelKey> lost = mark_lost_levels(world);
  std::set<const ItemKind*> worn_elsewhere;
  for (const std::string& zone : changed) worn_elsewhere.merge(update_catalog(world, zone));
  take_off_all_of(world, worn_elsewhere);
  const auto has_changed_sides = [&](const std::string& zone) {
    return is_closed(*before, zone) != is_closed(*world.defs, zone);
  };
  if (std::ranges::any_of(changed, has_changed_sides)) sort_drafts_from_items(world);
  const bool may_outdate_things = std::ranges::any_of(
      changed, [&](const std::string& zone) { return defines_things(before->zone(zone).get()); });
  std::vector<Level*> edited;
  for (const auto& [key, level] : world.levels) {
    if (level->is_closing) continue;
    if (may_outdate_things) redefine_things(world, *level, changed);
    if (level->zone != world.defs->zone(key.zone)) edited.push_back(level.get());
  }
  // The zones that stay are made ready first, since those who are turned out of the others are sent there.
  open_vast_levels(world, *before, reloaded);
  const bool may_wake_things = !world.sleeping.empty();
  wake_levels(world);
  for (Level* level : edited) refit_level(world, *level);
  for (const LevelKey& key : lost) evacuate(world, *world.level(key));
  run_consequences(world);
  free_lost_levels(world, lost);
  settle_new_closures(world);
  if (may_wake_things) find_conjured(world);
  if (!lost.empty()) warn_of_sleepers(world);
}

}  // namespace riffle::world
