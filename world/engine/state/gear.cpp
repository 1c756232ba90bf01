#include "world/engine/state/gear.hpp"
#include "world/base/work.hpp"

#include <algorithm>

namespace riffle::world {

namespace {

constexpr std::size_t kManyContents = 32;

Burden with_more(Burden burden, const Thing& holder, std::size_t up_to) {
  count_work(cost::kGlance, up_to - burden.things);
  for (; burden.things < up_to; ++burden.things) {
    const Thing& inner = *holder.contents()[burden.things];
    burden.heft += heft(inner);
    if (inner.is_worn()) burden.strength += inner.item->strength;
  }
  return burden;
}

}  // namespace

Burden burden_of(const Thing& holder) {
  const std::size_t count = holder.contents().size();
  if (count < kManyContents) return with_more({}, holder, count);
  holder.remember_burden(with_more(holder.known_burden(), holder, count - 1));
  return with_more(holder.known_burden(), holder, count);
}

bool is_known_burden_right(const Thing& holder) {
  const Burden known = holder.known_burden();
  return known == Burden{} ||
         (known.things < holder.contents().size() && known == with_more({}, holder, known.things));
}

std::int64_t load_of(const Thing& holder) { return burden_of(holder).heft; }

std::int64_t heft(const Thing& thing, std::int64_t amount) {
  if (!thing.item) return load_of(thing);
  const int bundle = std::max(thing.item->stack, 1);
  const std::int64_t load = load_of(thing);
  const std::int64_t own =
      thing.state->altered ? thing.state->altered->heft.value_or(thing.item->heft) : thing.item->heft;
  return (own * amount + bundle - 1) / bundle + load - thing.item->lightens.of(load);
}

std::int64_t heft(const Thing& thing) { return heft(thing, thing.amount()); }

Thing* worn_in(const Thing& creature, Slot slot) {
  count_work(cost::kGlance, creature.contents().size());
  for (Thing* item : creature.contents()) {
    if (item->is_worn() && item->slot() == slot) return item;
  }
  return nullptr;
}

Thing* in_the_way(const Thing& wearer, const Thing& item) { return in_the_way(wearer, *item.item->wear); }

Thing* in_the_way(const Thing& wearer, Slot slot) {
  if (slot == Slot::card) return nullptr;
  count_work(cost::kGlance, wearer.contents().size());
  const std::vector<Thing*> worn =
      only(wearer.contents(), [&](const Thing& other) { return other.is_worn() && other.slot() == slot; });
  const std::size_t room = slot == Slot::finger || slot == Slot::neck || slot == Slot::wrist ? 2 : 1;
  if (worn.size() < room) return nullptr;
  return worn.front()->is_cursed() ? worn.back() : worn.front();
}

Thing* carried(const Thing& creature, std::string_view item_key) {
  count_work(cost::kGlance, creature.contents().size());
  for (Thing* inner : creature.contents()) {
    if (inner->item && inner->item->key == item_key) return inner;
    if (inner->is_shut()) continue;
    if (Thing* deeper = carried(*inner, item_key)) return deeper;
  }
  return nullptr;
}

}  // namespace riffle::world
