#include "world/state/gear.hpp"
#include "world/base/work.hpp"

#include <algorithm>

namespace riffle::world {

std::int64_t load_of(const Thing& holder) {
  count_work(cost::kGlance, holder.contents().size());
  std::int64_t total = 0;
  for (const Thing* inner : holder.contents()) total += heft(*inner);
  return total;
}

std::int64_t heft(const Thing& thing, std::int64_t amount) {
  if (!thing.item) return load_of(thing);
  const int bundle = std::max(thing.item->stack, 1);
  return (thing.item->heft * amount + bundle - 1) / bundle + load_of(thing);
}

std::int64_t heft(const Thing& thing) { return heft(thing, thing.amount()); }

Thing* worn_in(const Thing& creature, Slot slot) {
  count_work(cost::kGlance, creature.contents().size());
  for (Thing* item : creature.contents()) {
    if (item->is_worn() && item->item->wear == slot) return item;
  }
  return nullptr;
}

Thing* in_the_way(const Thing& wearer, const Thing& item) {
  const Slot slot = *item.item->wear;
  count_work(cost::kGlance, wearer.contents().size());
  const std::vector<Thing*> worn = only(
      wearer.contents(), [&](const Thing& other) { return other.is_worn() && other.item->wear == slot; });
  const std::size_t room = slot == Slot::finger || slot == Slot::neck || slot == Slot::wrist ? 2 : 1;
  if (worn.size() < room) return nullptr;
  return worn.front()->is_cursed() ? worn.back() : worn.front();
}

Thing* carried(const Thing& creature, std::string_view item_key) {
  count_work(cost::kGlance, creature.contents().size());
  for (Thing* inner : creature.contents()) {
    if (inner->item && inner->item->key == item_key) return inner;
    if (inner->is_locked()) continue;
    if (Thing* deeper = carried(*inner, item_key)) return deeper;
  }
  return nullptr;
}

}  // namespace riffle::world
