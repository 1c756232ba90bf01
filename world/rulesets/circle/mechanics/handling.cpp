#include "world/rulesets/circle/mechanics/handling.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

Refusal stuck(const Thing& item) {
  return {fmt::format("You cannot let go of {}. It must be cursed.", definite(item))};
}

void pay_for_tidiness(World& world, Thing& actor, Thing& litter) {
  constexpr int kMostPaid = 50;
  constexpr int kFirstLevelPaidInGold = 3;
  const int worth = earns_nothing(litter) ? 0 : std::clamp(cost_of(litter) / 10, 1, kMostPaid);
  say_in(world, actor.place(), capitalized(definite(litter)) + " sinks into the heap, and is gone.");
  purge(world, litter);
  if (worth == 0) return;
  if (level_of(actor) >= kFirstLevelPaidInGold) return award_gold(world, actor, worth);
  change_experience(world, actor, worth);
}

}  // namespace

Objection check_hands(const World& world, const Thing& creature) {
  if (!creature.is_player() ||
      std::ssize(pack_of(creature)) < evaluate_for(world, rules_in(world).most_carried, creature))
    return std::nullopt;
  return Refusal{"You cannot carry so many things. A bag would help."};
}

Objection check_taking(World& world, const Take& take) {
  Thing& thing = take.thing;
  if (!thing.item || !thing.is_portable()) return std::nullopt;
  if (Objection objection = thing.is_a(ItemType::money) ? std::nullopt : check_hands(world, take.actor))
    return objection;
  return fire_by_chance(world, thing, TriggerType::get, {.actor = &take.actor}) != 0 && !thing.gone
             ? Objection{}
             : already_told();
}

Objection check_handing(World& world, const HandOver& hand) {
  Thing& thing = hand.thing;
  if (thing.is_worn()) return Refusal{fmt::format("Remove {} first.", definite(thing))};
  Thing* const* holder = std::get_if<Thing*>(&hand.to);
  const bool stays_with_them = holder != nullptr && &outermost(**holder) == &hand.actor;
  if (thing.has(ItemFlag::no_drop) && !stays_with_them) return stuck(thing);

  if (holder == nullptr) return lets_drop(world, thing, hand.actor) ? Objection{} : already_told();
  if (!(*holder)->creature) {
    if (thing.has(ItemFlag::no_drop)) return stuck(thing);
    return fire_by_chance(world, thing, TriggerType::drop, {.actor = &hand.actor}) != 0 && !thing.gone
               ? Objection{}
               : already_told();
  }
  if (check_hands(world, **holder)) return Refusal{capitalized(definite(**holder)) + " has no hand free."};
  return lets_give(world, thing, hand.actor, **holder) ? Objection{} : already_told();
}

Objection check_wearing(World& world, const Wear& wear) {
  Thing& item = wear.item;
  if (!item.item || !item.item->circle || (!item.item->wear && !wear.slot) || item.is_worn())
    return std::nullopt;
  const Slot slot = slot_for(wear);
  if (level_of(wear.actor) < item.item->circle->level)
    return Refusal{
        fmt::format("{} is for level {} and up.", capitalized(definite(item)), item.item->circle->level)};
  if (is_barred_from(wear.actor, item))
    return Refusal{capitalized(definite(item)) + " is not for the likes of you."};
  if (const Thing* other = in_the_way(wear.actor, slot))
    return Refusal{fmt::format("Remove {} first.", definite(*other))};
  if (slot == Slot::weapon && heft(item) > evaluate_for(world, rules_in(world).most_wielded, wear.actor))
    return Refusal{capitalized(definite(item)) + " is too heavy for you to wield."};
  return lets_wear(world, item, wear.actor) ? Objection{} : already_told();
}

Objection check_removing(World& world, const Remove& remove) {
  if (!remove.item.is_worn()) return std::nullopt;
  if (remove.item.has(ItemFlag::no_drop)) return stuck(remove.item);
  if (Objection objection = check_hands(world, remove.actor)) return objection;
  return fire_first(world, remove.item, TriggerType::remove, {.actor = &remove.actor}) != 0 &&
                 !remove.item.gone
             ? Objection{}
             : already_told();
}

void after_taking(World& world, const Taken& taken) {
  Thing* actor = world.things.find(taken.actor);
  Thing* item = world.things.find(taken.held);
  if (actor == nullptr || item == nullptr || item->holder() != actor) return;
  if (item->is_a(ItemType::money) && item->values()[0] > 0 && !earns_nothing(*item)) {
    award_gold(world, *actor, item->values()[0]);
    return dissolve(world, *item);
  }
  overhear_all(world, actor->place(), "$n gets $p.", *actor, item);
  if (taken.is_new && !item->gone) note_find(world, *actor, *item);
}

void after_dropping(World& world, const Dropped& dropped) {
  Thing* actor = world.things.find(dropped.actor);
  Thing* item = world.things.find(dropped.what.id);
  if (actor == nullptr || item == nullptr || !item->item || item->place() != actor->place()) return;
  overhear_all(world, actor->place(), "$n drops $p.", *actor, item);
  if (!item->gone && is_about(*actor) && facts_of(item->place()).special == Special::dump)
    pay_for_tidiness(world, *actor, *item);
}

void after_giving(World& world, const Given& given) {
  Thing* giver = world.things.find(given.actor);
  Thing* receiver = world.things.find(given.receiver);
  if (giver == nullptr || receiver == nullptr) return;
  // Under these rules a monster keeps whatever it is given.
  world.chain.is_answered = true;
  if (given.held == ThingId{}) return fire_on_bribe(world, *receiver, *giver, given.what.amount);
  Thing* item = world.things.find(given.held);
  if (item != nullptr) note_find(world, *receiver, *item);
  if (item != nullptr && !item->gone) note_gift(world, *giver, *receiver, *item);
}

void loot_corpse(World& world, Place room) {
  const std::vector<Thing*> lying = items_in(room);
  Thing* corpse = !lying.empty() && lying.front()->killers_right ? lying.front() : nullptr;
  Thing* killer = corpse != nullptr ? world.player(corpse->killers_right->killer) : nullptr;
  if (killer == nullptr || killer->place() != room) return;

  const Gold before = killer->amount();
  const bool splits = has_toggle(*killer, "autosplit") && group_of(*killer) != GroupId{};
  for (Thing* thing : std::vector{corpse->contents()}) {
    const bool is_wanted = has_toggle(*killer, "autoloot") ||
                           (thing->kind == ThingKind::gold && (splits || has_toggle(*killer, "autogold")));
    const Objection objection =
        is_wanted && !thing->gone ? perform(world, Take{*killer, *thing}) : std::nullopt;
    if (objection && !was_already_told(objection->why)) say_to(world, *killer, objection->why);
  }
  if (splits && killer->amount() > before)
    run_command(world, *world.listeners.commands, *killer,
                fmt::format("split {}", killer->amount() - before));
  if (has_toggle(*killer, "autosac") && !corpse->gone && killer->place() == room)
    sacrifice(world, *killer, *corpse);
}

void sacrifice(World& world, Thing& actor, Thing& thing) {
  const int level = thing.item && thing.item->circle ? thing.item->circle->level : 0;
  show(world,
       {.pattern = "$n $(offer|offers) $o to the gods.", .actor = actor.id, .object = definite(thing)});
  const bool is_rewarded = !earns_nothing(thing);
  spill(world, thing);
  purge(world, thing);
  if (!is_rewarded) return;
  const int favor = 1 + level * roll(actor.place(), 0, 2);
  if (roll(actor.place(), 0, 1) == 0) return award_gold(world, actor, favor);
  change_experience(world, actor, favor);
}

}  // namespace riffle::world::circle
