#include "world/engine/sight/light.hpp"

#include "world/base/work.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {

bool is_burnt_out(const Thing& thing) {
  if (thing.is_a(circle::ItemType::light)) return thing.values()[2] == 0;
  return thing.item && thing.item->light > 0 && thing.item->burns > 0 && *thing.burned >= thing.item->burns;
}

bool shines(const Thing& thing) {
  return thing.item && thing.item->light > 0 && !is_burnt_out(thing) &&
         (!thing.item->circle || thing.is_worn());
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
  const RoomDef& def = *room_of(room);
  const bool is_benighted = room.level->is_night && def.circle && def.circle->sector > circle::Sector::city;
  return (def.dark || is_benighted || room.level->darkened.contains(room.spot)) &&
         room.level->things.first_at(room.spot, gives_light) == nullptr;
}

bool is_dark_to(const Thing& viewer, Place room) {
  return has_affect(viewer, circle::Affect::blind) ||
         (is_dark(room) && !has_affect(viewer, circle::Affect::infravision));
}

}  // namespace riffle::world
