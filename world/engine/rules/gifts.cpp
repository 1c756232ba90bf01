#include "world/engine/rules/gifts.hpp"

#include <algorithm>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/holding.hpp"
#include "world/language/phrases.hpp"

namespace riffle::world {

bool is_welcome_gift(const World& world, const Thing& giver, const Thing& receiver, const Thing* gift) {
  return any_listener(
      world, [&](const Listener& listener) { return listener.welcomes(world, giver, receiver, gift); });
}

void hand_back(World& world, Thing& thing, Thing& owner) {
  unpack(world, owner);
  // It was had in a run that has ended.
  if (thing.state->of_run && !has_borrowed_life(owner)) return destroy(world, thing);
  if (thing.kind == ThingKind::corpse) {
    for (Thing* inner : std::vector{thing.contents()}) hand_back(world, *inner, owner);
    return destroy(world, thing);
  }
  const bool waits_outside = has_borrowed_life(owner) && !thing.state->of_run;
  Gold& purse = waits_outside ? edit_gold_outside(world, owner) : world.ledger.edit(owner).amount;
  if (thing.kind == ThingKind::gold && thing.amount() <= kMostGold - purse) {
    purse += thing.amount();
    destroy(world, thing);
  } else if (waits_outside) {
    stash(world, thing, owner);
  } else {
    relocate(world, thing, &owner);
  }
}

void return_gift(World& world, const Given& given, Portion portion) {
  Thing* giver = world.things.find(given.actor);
  Thing* receiver = world.things.find(given.receiver);
  if (giver == nullptr || receiver == nullptr) return;
  Glimpse what = given.what;
  what.amount = portion.value_or(what.amount);

  if (given.held == ThingId{}) {
    take_back(world, *giver, std::min(spend(world, *receiver, what.amount), kMostGold - giver->amount()));
    return world.emit(GiftReturned{giver->id, receiver->id, gold_in_words(what.amount)});
  }
  Thing* gift = world.things.find(given.held);
  if (gift == nullptr || gift->holder() != receiver) return;
  Thing& returned = portion_of(world, *gift, what.amount);
  world.emit(GiftReturned{giver->id, receiver->id, name_of(returned)});
  stow(world, returned, giver);
}

void use_up_gift(World& world, Thing& gift, std::int64_t count) {
  if (count >= gift.amount()) return dissolve(world, gift);
  world.ledger.edit(gift).amount -= count;
}

}  // namespace riffle::world
