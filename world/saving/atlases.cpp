#include "world/saving/atlases.hpp"

#include <tuple>
#include "world/rules/consequences.hpp"
#include "world/rules/resets.hpp"
#include "world/saving/details.hpp"

namespace riffle::world {

void note_offered_verbs(World& world, const Effects& effects) {
  for (const EffectDef& effect : effects) {
    if (effect.on == Trigger::command) world.offered_verbs.insert(effect.command.front());
  }
}

void adopt_atlas(World& world, std::shared_ptr<const Atlas> atlas) {
  const std::shared_ptr<const Atlas> before = std::exchange(world.atlas, std::move(atlas));
  world.adventures.clear();
  for (const auto& [id, zone] : world.atlas->zones) {
    if (zone->has_places()) world.adventures[zone->adventure()].push_back(id);
    if (before && before->zone(id) == zone) continue;
    world.once_register.recognize(*zone);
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
    std::shared_ptr<const ItemDef> current = world.atlas->item(key);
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
  if (changes_burdens) {
    for (const Thing* thing : world.things.all()) thing->known_burden.reset();
  }
  return worn_elsewhere;
}

bool is_possible_level(const World& world, const LevelKey& key) {
  const auto zone = world.atlas->zone(key.zone);
  if (!zone || !zone->has_places() || zone->is_private != (key.instance != InstanceId{})) return false;
  if (const Level* level = world.level(key); level != nullptr && !is_of_same_kind(*level->state, *zone))
    return false;
  const auto instance = world.instances.find(key.instance);
  return instance == world.instances.end() || instance->second.adventure == zone->adventure();
}

void open_missing_levels(World& world) {
  const auto open_if_missing = [&](const LevelKey& key) {
    if (is_possible_level(world, key) && world.level(key) == nullptr) open_level(world, key);
  };
  for (const auto& [id, zone] : world.atlas->zones) open_if_missing({InstanceId{}, id});
  for (const auto& [id, instance] : world.instances) {
    const auto zones = world.adventures.find(instance.adventure);
    if (zones == world.adventures.end()) continue;
    for (const std::string& zone : zones->second) open_if_missing({id, zone});
  }
}

}  // namespace riffle::world
