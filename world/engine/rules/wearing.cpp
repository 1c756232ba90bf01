#include "world/engine/rules/wearing.hpp"

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

Objection check(const World& world, const Wear& wear) {
  if (wear.item.holder() != &wear.actor) return no_longer_there();
  if (!wear.item.item || (!wear.item.item->wear && !wear.slot))
    return Refusal{worded<"wear.unwearable", "You cannot wear or wield {item:the}.">(name_of(wear.item))};
  if (wear.item.is_worn())
    return Refusal{worded<"wear.in_use_already", "You are using {item:the} already.">(name_of(wear.item))};
  if (Thing* other = in_the_way(wear.actor, slot_for(wear))) return check(world, Remove{wear.actor, *other});
  return check_storage(world);
}

void apply(World& world, const Wear& wear) {
  Thing& item = wear.item;
  const Slot slot = slot_for(wear);
  if (Thing* other = in_the_way(wear.actor, slot)) apply(world, Remove{wear.actor, *other});
  world.emit(Worn{wear.actor.id, glimpse_of(item)});
  put_on(world, item, slot);
  reveal_nature(world, wear.actor, item);
  if (item.is_cursed()) world.emit(CurseTookHold{wear.actor.id});
}

Objection check(const World& world, const Remove& remove) {
  if (remove.item.holder() != &remove.actor) return no_longer_there();
  if (!remove.item.is_worn())
    return Refusal{worded<"wear.not_in_use", "You are not using {item:the}.">(name_of(remove.item))};
  if (remove.item.is_card())
    return Refusal{worded<"cards.stays", "A card that you have kept stays with you.">()};
  if (remove.item.is_cursed())
    return Refusal{
        worded<"wear.stuck", "{Item:the} is cursed, and will not come off.">(name_of(remove.item))};
  return check_storage(world);
}

void apply(World& world, const Remove& remove) {
  ThingState& state = world.ledger.edit(remove.item);
  state.worn = false;
  state.worn_on.reset();
  world.emit(TakenOff{remove.actor.id, glimpse_of(remove.item)});
}

void put_on(World& world, Thing& item, Slot slot) {
  ThingState& state = world.ledger.edit(item);
  state.worn = true;
  state.worn_on = slot != item.item->wear ? std::optional{slot} : std::nullopt;
}

void reveal_nature(World& world, const Thing& bearer, Thing& item) {
  if (item.state->known) return;
  world.ledger.edit(item).known = true;
  if (!disguise_of(item).empty() || item.state->enchantment != 0) world.emit(Revealed{bearer.id, item.id});
}

void lift_curses(World& world, Thing& creature) {
  for_each_within(creature, [&](Thing& item) {
    if (!item.is_cursed()) return;
    ThingState& state = world.ledger.edit(item);
    state.uncursed = state.known = true;
    world.emit(CurseLifted{creature.id, item.id});
  });
}

}  // namespace riffle::world
