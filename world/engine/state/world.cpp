#include "world/engine/state/world.hpp"
#include "world/base/work.hpp"

namespace riffle::world {

void World::emit(Event event) {
  count_work(cost::kName);
  chain.queue.push_back({std::move(event), chain.lineage});
}

std::vector<Level*> adventure_levels(const World& world, const Level& level) {
  std::vector<Level*> found;
  const auto zones = world.adventures.find(level.zone->adventure());
  if (zones == world.adventures.end()) return found;
  for (const std::string& zone : zones->second) {
    if (Level* part = world.level({level.key.instance, zone})) found.push_back(part);
  }
  return found;
}

bool are_in_one_adventure(const Level* one, const Level* other) {
  if (one == nullptr || other == nullptr) return false;
  return one == other ||
         (one->key.instance == other->key.instance && one->zone->adventure() == other->zone->adventure());
}

void begin_step(World& world) {
  world.step_work = {};
  world.scripts.step_work = {};
}

void schedule(World& world, Thing& creature, Tick at) {
  count_work(cost::kName);
  if (!creature.gone && creature.place())
    world.agenda.book_by(creature.creature->timing.next_act, at, {Task::Kind::act, &creature});
}

void mark_views_stale(World& world, Place place) {
  if (!place || place.level->grid() == nullptr || !place.level->is_seen()) return;
  std::vector<Place>& cells = world.chain.changed_cells;
  if (cells.empty() || cells.back() != place) cells.push_back(place);
}

}  // namespace riffle::world
