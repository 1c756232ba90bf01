#include "world/engine/saving/adopting_defs.hpp"

#include <fmt/format.h>
#include <tuple>
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/saving/details.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {

void note_offered_verbs(World& world, const Effects& effects) {
  for (const EffectDef& effect : effects) {
    if (effect.on == EffectEvent::command) world.offered_verbs.insert(effect.command.front());
  }
}

void adopt_defs(World& world, std::shared_ptr<const WorldDefs> defs) {
  const std::shared_ptr<const WorldDefs> before = std::exchange(world.defs, std::move(defs));
  world.adventures.clear();
  for (const auto& [id, zone] : world.defs->zones) {
    if (zone->has_level()) world.adventures[zone->adventure()].push_back(id);
    if (before && before->zone(id) == zone) continue;
    for (const Diagnostic& doubt : world.once_register.recognize(*zone))
      world.outbox.log.push_back(
          {true, fmt::format("{}. Until then it happens to nobody", to_string(doubt))});
    for (const EffectList& list : effect_lists_of(*zone)) note_offered_verbs(world, *list.effects);
  }
  for (Listener* listener : world.listeners.in_order) listener->adopt_zones(world);
}

std::set<const ItemKind*> update_catalog(World& world, const std::string& zone) {
  std::set<const ItemKind*> worn_elsewhere;
  bool changes_burdens = false;
  const std::string prefix = zone.empty() ? "" : zone + ":";
  for (auto entry = world.catalog.lower_bound(prefix); entry != world.catalog.end(); ++entry) {
    auto& [key, kind] = *entry;
    if (!key.starts_with(prefix)) break;
    // Outside a closed zone, its items stay as they were when it was last open.
    std::shared_ptr<const ItemDef> current = is_draft(*world.defs, key) ? nullptr : world.defs->item(key);
    kind.is_orphan = current == nullptr;
    if (kind.is_orphan || current == kind.def) continue;
    if (current->wear != kind.def->wear) worn_elsewhere.insert(&kind);
    changes_burdens |= std::tie(current->heft, current->stack, current->strength, current->lightens) !=
                       std::tie(kind.def->heft, kind.def->stack, kind.def->strength, kind.def->lightens);
    kind.def = std::move(current);
    const std::string* copy = world.definition_copies.find(key);
    if (copy == nullptr) continue;
    if (std::string details = details_of(*kind.def); details != *copy)
      world.definition_copies.put(key, std::move(details));
  }
  for (auto& [key, draft] : world.drafts) {
    if (!key.starts_with(prefix)) continue;
    std::shared_ptr<const ItemDef> current = world.defs->item(key);
    draft.is_orphan = current == nullptr;
    if (draft.is_orphan || current == draft.def) continue;
    if (current->wear != draft.def->wear) worn_elsewhere.insert(&draft);
    changes_burdens = true;
    draft.def = std::move(current);
  }
  if (changes_burdens) {
    for (const Thing* thing : world.things.all()) thing->forget_burden();
  }
  return worn_elsewhere;
}

ItemKind& kind_for(World& world, const std::string& key, const ThingState& state, std::string_view zone) {
  const bool is_closed_away = is_draft(*world.defs, key);
  const bool is_inside = is_closed_away && is_closed(*world.defs, zone) && (!state.claim || state.of_run);
  if (const auto draft = is_inside ? world.defs->item(key) : nullptr)
    return world.drafts.try_emplace(key, ItemKind{.def = draft, .is_draft = true}).first->second;

  const auto [entry, is_new] = world.catalog.try_emplace(key);
  ItemKind& kind = entry->second;
  if (is_new && !is_closed_away) kind.def = world.defs->item(key);
  if (kind.def) return kind;
  ItemDef blank;
  blank.key = key;
  return kind = {.def = std::make_shared<const ItemDef>(std::move(blank)), .is_orphan = true};
}

bool is_possible_level(const World& world, const LevelKey& key) {
  const auto zone = world.defs->zone(key.zone);
  if (!zone || zone->is_private != (key.instance != InstanceId{})) return false;
  // Made rooms sleep in their level while the zone has no patterns.
  if (!zone->has_level() && (zone->is_private || !has_made_rooms(world, key))) return false;
  if (const Level* level = world.level(key); level != nullptr && !is_of_same_kind(*level->state, *zone))
    return false;
  const auto instance = world.instances.find(key.instance);
  return instance == world.instances.end() || instance->second.adventure == zone->adventure();
}

void open_missing_levels(World& world) {
  const auto open_if_missing = [&](const LevelKey& key) {
    if (is_possible_level(world, key) && world.level(key) == nullptr) open_level(world, key);
  };
  for (const auto& [id, zone] : world.defs->zones) open_if_missing({InstanceId{}, id});
  for (const auto& [id, instance] : world.instances) {
    const auto zones = world.adventures.find(instance.adventure);
    if (zones == world.adventures.end()) continue;
    for (const std::string& zone : zones->second) open_if_missing({id, zone});
  }
}

}  // namespace riffle::world
