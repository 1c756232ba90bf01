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
#include "world/language/wording.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

void pay_for_tidiness(World& world, Thing& actor, Thing& litter) {
  constexpr int kMostPaid = 50;
  constexpr int kFirstLevelPaidInGold = 3;
  const int worth = earns_nothing(litter) ? 0 : std::clamp(cost_of(litter) / 10, 1, kMostPaid);
  say_in(world, actor.place(),
         worded<"circle.dump.sinks", "{Item:the} sinks into the heap, and is gone.">(name_of(litter)));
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
  return Refusal{worded<"circle.carry.hands_full", "You cannot carry so many things. A bag would help.">()};
}

bool is_stuck(const Thing& item) {
  return has_flag(item, ItemFlag::no_drop) && !has_nohassle(outermost(item));
}

Refusal stuck(const Thing& item) {
  return {worded<"circle.item.cursed", "You cannot let go of {item:the}. It must be cursed.">(name_of(item))};
}

Objection check_taking(const World& world, const Take& take) {
  const Thing& thing = take.thing;
  if (!sitters_on(thing).empty())
    return Refusal{worded<"circle.furniture.in_use", "Someone is on {furniture:the}.">(name_of(thing))};
  const bool needs_a_hand = thing.item && thing.is_portable() && !is_a(thing, ItemType::money);
  return needs_a_hand ? check_hands(world, take.actor) : std::nullopt;
}

Objection check_handing(const World& world, const HandOver& hand) {
  const Thing& thing = hand.thing;
  if (thing.is_worn())
    return Refusal{worded<"circle.item.remove_first", "Remove {item:the} first.">(name_of(thing))};
  if (is_stuck(thing)) return stuck(thing);
  Thing* const* holder = std::get_if<Thing*>(&hand.to);
  if (holder != nullptr && (*holder)->creature && check_hands(world, **holder))
    return Refusal{worded<"circle.give.hands_full", "{Receiver:the} has no hand free.">(name_of(**holder))};
  return std::nullopt;
}

Objection check_wearing(const World& world, const Wear& wear) {
  const Thing& item = wear.item;
  if (!item.item || (!item.item->wear && !wear.slot) || item.is_worn()) return std::nullopt;
  const Slot slot = slot_for(wear);
  const ItemFacts* facts = item_table(item);
  if (facts != nullptr && level_of(wear.actor) < facts->level)
    return Refusal{worded<"circle.wear.level", "{Item:the} is for {@level} {level} and up.">(name_of(item),
                                                                                             facts->level)};
  if (facts != nullptr && is_barred_from(wear.actor, item))
    return Refusal{worded<"circle.wear.barred", "{Item:the} is not for the likes of you.">(name_of(item))};
  if (const Thing* other = in_the_way(wear.actor, slot))
    return Refusal{worded<"circle.item.remove_first", "Remove {item:the} first.">(name_of(*other))};
  if (slot == Slot::weapon && heft(item) > evaluate_for(world, rules_in(world).most_wielded, wear.actor))
    return Refusal{
        worded<"circle.wield.too_heavy", "{Item:the} is too heavy for you to wield.">(name_of(item))};
  return std::nullopt;
}

Objection check_removing(const World& world, const Remove& remove) {
  if (!remove.item.is_worn()) return std::nullopt;
  if (is_stuck(remove.item)) return stuck(remove.item);
  return check_hands(world, remove.actor);
}

bool triggers_allow(World& world, const Take& take) {
  if (!take.thing.item || !take.thing.is_portable() || check_taking(world, take)) return true;
  return fire_by_chance(world, take.thing, TriggerType::get, {.actor = &take.actor}) != 0 && !take.thing.gone;
}

bool triggers_allow(World& world, const HandOver& hand) {
  if (check_handing(world, hand)) return true;
  Thing* const* holder = std::get_if<Thing*>(&hand.to);
  if (holder == nullptr) return lets_drop(world, hand.thing, hand.actor);
  if ((*holder)->creature) return lets_give(world, hand.thing, hand.actor, **holder);
  return fire_by_chance(world, hand.thing, TriggerType::drop, {.actor = &hand.actor}) != 0 &&
         !hand.thing.gone;
}

bool triggers_allow(World& world, const Wear& wear) {
  const bool can_go_on = wear.item.item && (wear.item.item->wear || wear.slot) && !wear.item.is_worn();
  return !can_go_on || check_wearing(world, wear) || lets_wear(world, wear.item, wear.actor);
}

bool triggers_allow(World& world, const Remove& remove) {
  if (!remove.item.is_worn() || check_removing(world, remove)) return true;
  return fire_first(world, remove.item, TriggerType::remove, {.actor = &remove.actor}) != 0 &&
         !remove.item.gone;
}

void after_taking(World& world, const Taken& taken) {
  Thing* actor = world.things.find(taken.actor);
  Thing* item = world.things.find(taken.held);
  if (actor == nullptr || item == nullptr || item->holder() != actor) return;
  if (is_a(*item, ItemType::money) && values_of(*item)[0] > 0 && !earns_nothing(*item)) {
    award_gold(world, *actor, values_of(*item)[0]);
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
  world.chain.is_answered |= keeps_any_gift(*receiver);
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
  const int level = thing.item && table_of(*thing.item) != nullptr ? table_of(*thing.item)->level : 0;
  show(world,
       {.pattern =
            narration<"circle.sacrifice.done", "{Actor} {actor|you=offer|offers} {object:the} to the gods.">,
        .actor = actor.id,
        .object = name_of(thing),
        .what = glimpse_of(thing)});
  const bool is_rewarded = !earns_nothing(thing);
  spill(world, thing);
  purge(world, thing);
  if (!is_rewarded) return;
  const int favor = 1 + level * roll(actor.place(), 0, 2);
  if (roll(actor.place(), 0, 1) == 0) return award_gold(world, actor, favor);
  change_experience(world, actor, favor);
}

}  // namespace riffle::world::circle
