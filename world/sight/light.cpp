#include "world/sight/light.hpp"

#include "world/base/work.hpp"
#include "world/state/stats.hpp"

namespace riffle::world {

bool shines(const Thing& thing) {
  return thing.item && thing.item->light > 0 && (thing.item->burns == 0 || *thing.burned < thing.item->burns);
}

Thing* best_light(const Thing& holder) {
  count_work(cost::kGlance, holder.contents().size());
  Thing* best = nullptr;
  for (Thing* item : holder.contents()) {
    if (shines(*item) && (best == nullptr || item->item->light > best->item->light)) best = item;
  }
  return best;
}

bool gives_light(const Thing& thing) {
  if (!thing.creature) return shines(thing);
  return best_light(thing) != nullptr || boost_to(thing, Stat::light) > 0;
}

int sight_radius(const Thing& creature) {
  const Thing* light = best_light(creature);
  const int unaided = light != nullptr ? light->item->light : 1;
  return std::clamp(unaided + boost_to(creature, Stat::light), 1, ItemDef::kBrightest);
}

bool is_dark(Place room) {
  return room_of(room)->dark && room.level->things.first_at(room.spot, gives_light) == nullptr;
}

}  // namespace riffle::world
