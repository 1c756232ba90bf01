#include "world/engine/sight/light.hpp"

#include "world/base/work.hpp"
#include "world/engine/state/staff_sight.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {

bool is_burnt_out(const Thing& thing) {
  if (thing.item_traits() != nullptr && thing.item_traits()->is_burnt_out(thing)) return true;
  return thing.item && thing.item->light > 0 && thing.item->burns > 0 && *thing.burned >= thing.item->burns;
}

bool shines(const Thing& thing) {
  if (!thing.item || thing.item->light == 0 || is_burnt_out(thing)) return false;
  const Traits* traits = thing.item_traits();
  return traits == nullptr || thing.is_worn() || !traits->shines_only_when_worn(thing);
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
  count_work(cost::kGlance * 3);
  return best_light(thing) != nullptr || boost_to(thing, Stat::light) > 0;
}

int sight_radius(const Thing& creature) {
  constexpr int kSeenInTheDark = 3;
  const Qualities qualities = qualities_of(creature);
  if (qualities.has(Quality::blind)) return 0;
  if (has_holylight(creature)) return ItemDef::kBrightest;
  const Thing* light = best_light(creature);
  const int unaided = std::max(light != nullptr ? light->item->light : 1,
                               qualities.has(Quality::sees_in_dark) ? kSeenInTheDark : 1);
  return std::clamp(unaided + boost_to(creature, Stat::light), 1, ItemDef::kBrightest);
}

bool is_dark(Place room) {
  return (room_of(room)->dark || ruleset_of(*room.level).traits.is_darkened(room)) &&
         room.level->things.first_at(room.spot, gives_light) == nullptr;
}

bool is_dark_to(const Thing& viewer, Place room) {
  const Qualities qualities = qualities_of(viewer);
  if (qualities.has(Quality::blind)) return true;
  if (qualities.has(Quality::sees_in_dark) || room.level->grid() != nullptr) return false;
  return is_dark(room) && !has_holylight(viewer);
}

}  // namespace riffle::world
