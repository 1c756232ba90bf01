#include <algorithm>

#include "world/base/words.hpp"
#include "world/rules/actions.hpp"
#include "world/rules/effects.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

Objection check(const World& world, const Wear& wear) {
  if (!wear.item.item || !wear.item.item->wear)
    return Refusal{"You cannot wear or wield " + definite(wear.item) + "."};
  if (wear.item.worn) return Refusal{"You are using " + definite(wear.item) + " already."};
  if (Thing* other = in_the_way(wear.actor, wear.item)) return check(world, Remove{wear.actor, *other});
  return check_storage(world);
}

void apply(World& world, const Wear& wear) {
  Thing& item = wear.item;
  if (Thing* other = in_the_way(wear.actor, item)) apply(world, Remove{wear.actor, *other});
  const Slot slot = *item.item->wear;
  narrate(world, {slot == Slot::weapon                        ? "$n $(wield|wields) $o."
                  : slot == Slot::light || slot == Slot::held ? "$n $(hold|holds) $o."
                                                              : "$n $(wear|wears) $o.",
                  &wear.actor, nullptr, &item});
  item.worn = true;
  reveal_nature(world, wear.actor, item);
  if (item.is_cursed())
    tell(world, wear.actor,
         {"It is cursed! It clings to you, and leaves you easier to hit.", Color::bright_magenta});
  world.ledger.note_precious(item);
  set_off(world, item, {.on = Trigger::worn, .actor = &wear.actor});
}

Objection check(const World& world, const Remove& remove) {
  if (!remove.item.worn) return Refusal{"You are not using " + definite(remove.item) + "."};
  if (remove.item.is_cursed())
    return Refusal{capitalized(definite(remove.item)) + " is cursed, and will not come off."};
  return check_storage(world);
}

void apply(World& world, const Remove& remove) {
  narrate(world, {"$n $(remove|removes) $o.", &remove.actor, nullptr, &remove.item});
  remove.item.worn = false;
  world.ledger.note_precious(remove.item);
}

}  // namespace riffle::world
