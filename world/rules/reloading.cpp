#include "world/rules/reloading.hpp"

#include <algorithm>

#include "world/rules/carrying.hpp"
#include "world/rules/goals.hpp"
#include "world/rules/instances.hpp"
#include "world/rules/resets.hpp"
#include "world/rules/shows.hpp"
#include "world/state/stats.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

/// Keeps the old definition of each zone that did not change, so that whatever points at it is still current.
std::shared_ptr<const Atlas> merged(const Atlas& before, const Atlas& after) {
  auto atlas = std::make_shared<Atlas>(after);
  for (auto& [id, zone] : atlas->zones) {
    const auto old = before.zone(id);
    if (old && old->fingerprint == zone->fingerprint && old->is_private == zone->is_private &&
        old->file == zone->file)
      zone = old;
  }
  return atlas;
}

/// What a player has owned outlives its definition, and keeps the one that it had.
void redefine_things(World& world, const Atlas& before) {
  std::set<std::string_view> changed;
  for (const auto& [id, zone] : before.zones) {
    if (world.atlas->zone(id) != zone) changed.insert(id);
  }
  for (const auto& [id, zone] : world.atlas->zones) {
    if (!before.zones.contains(id)) changed.insert(id);
  }
  for (Thing* thing : changed.empty() ? std::vector<Thing*>{} : world.things.all()) {
    const Appearance* look = thing->appearance();
    if (look == nullptr || thing->gone ||
        !changed.contains(std::string_view{look->key}.substr(0, look->key.find(':'))))
      continue;
    if (auto monster = thing->monster ? world.atlas->monster(look->key) : nullptr) {
      thing->place.level->hostiles += (monster->hostile ? 1 : 0) - (thing->monster->hostile ? 1 : 0);
      thing->monster = std::move(monster);
    } else if (auto item = thing->item ? world.atlas->item(look->key) : nullptr) {
      thing->worn &= item->wear == thing->item->wear;
      thing->item = std::move(item);
      if (thing->claim) world.ledger.note(*thing);
    } else if (!thing->claim) {
      stir(world, whereabouts(*thing));
      dissolve(world, *thing);
    }
  }
}

}  // namespace

void adopt_atlas(World& world, std::shared_ptr<const Atlas> atlas) {
  world.atlas = std::move(atlas);
  world.adventures.clear();
  for (const auto& [id, zone] : world.atlas->zones) {
    if (zone->has_places()) world.adventures[zone->adventure()].push_back(id);
  }
}

bool is_possible_level(const World& world, const LevelKey& key) {
  const auto zone = world.atlas->zone(key.zone);
  if (!zone || !zone->has_places() || zone->is_private != (key.instance != InstanceId{})) return false;
  const auto instance = world.instances.find(key.instance);
  return instance == world.instances.end() || instance->second.adventure == zone->adventure();
}

void open_missing_levels(World& world) {
  for (const auto& [id, zone] : world.atlas->zones) {
    if (const LevelKey key{InstanceId{}, id}; is_possible_level(world, key) && world.level(key) == nullptr)
      open_level(world, key);
  }
  for (const auto& [id, instance] : world.instances) {
    const auto zones = world.adventures.find(instance.adventure);
    for (const std::string& zone :
         zones == world.adventures.end() ? std::vector<std::string>{} : zones->second) {
      if (const LevelKey key{id, zone}; is_possible_level(world, key) && world.level(key) == nullptr)
        open_level(world, key);
    }
  }
}

void reload(World& world, const std::shared_ptr<const Atlas>& atlas) {
  const std::shared_ptr<const Atlas> before = world.atlas;
  adopt_atlas(world, merged(*before, *atlas));
  world.outbox.discarded.insert(world.outbox.discarded.end(), {before, atlas});
  redefine_things(world, *before);
  open_missing_levels(world);

  // The zones that stay are refitted first, since those who are turned out of the others are sent there.
  std::vector<LevelKey> edited;
  std::vector<LevelKey> lost;
  for (const auto& [key, level] : world.levels) {
    if (level->zone != world.atlas->zone(key.zone) || !is_possible_level(world, key))
      (is_possible_level(world, key) ? edited : lost).push_back(key);
  }
  for (const LevelKey& key : edited) {
    end_show(world, *world.level(key), "The show is being changed. Watch it again in a moment.");
    refit_level(world, *world.level(key));
  }
  for (const LevelKey& key : lost) {
    if (key.instance != InstanceId{}) close_instance(world, key.instance);
    if (Level* level = world.level(key)) close_level(world, *level);
  }
  for (const LevelKey& key : edited) {
    const Level* level = world.level(key);
    for (const Level* part : level != nullptr ? adventure_levels(world, *level) : std::vector<Level*>{}) {
      for (Thing* player : part->players) take_up_goal(world, *player);
    }
  }
}

}  // namespace riffle::world
