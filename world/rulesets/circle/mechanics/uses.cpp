#include "world/rulesets/circle/mechanics/uses.hpp"

#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/drinks.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

constexpr int kSated = 20;
constexpr int kTooDrunk = 10;

bool is_charged(const Thing& item) { return is_a(item, ItemType::wand) || is_a(item, ItemType::staff); }

Thing* aim_of(const Use& use) { return use.target != nullptr ? use.target : use.object; }

/// Returns false if the rest of the item's spells should not follow.
bool release_spell(World& world, const Use& use, int number, int power, Thing* target) {
  constexpr int kUsualPower = 12;
  const SpellDef* spell = index_of(world).spell(number);
  if (spell == nullptr || spell->is_skill || !is_about(use.actor)) return false;
  return work_magic(world, {*spell, use.actor.place(), &use.actor, target, power > 0 ? power : kUsualPower,
                            true, use.words});
}

void show_use(World& world, const Use& use, Wording pattern, Thing* aim = nullptr) {
  const bool is_at_another = aim != nullptr && aim != &use.actor;
  show(world, {.pattern = pattern,
               .actor = use.actor.id,
               .object = name_of(use.item),
               .words = is_at_another ? name_of(*aim) : "",
               .what = glimpse_of(use.item),
               .named_in_words = is_at_another ? aim->id : ThingId{}});
  act_around(
      world, use.actor.place(), item_table(use.item)->action,
      {.actor = &use.actor, .victim = aim != nullptr && aim->creature ? aim : nullptr, .item = &use.item});
  delay(world, use.actor, kRound);
}

void use_up_for_spells(World& world, const Use& use) {
  const bool is_potion = is_a(use.item, ItemType::potion);
  const Values values = values_of(use.item);
  show_use(world, use,
           is_potion ? narration<"circle.quaff.done", "{Actor} {actor|you=quaff|quaffs} {object}.">
                     : narration<"circle.recite.done", "{Actor} {actor|you=recite|recites} {object}.">);
  purge_after_use(world, use.item);
  Thing* target = is_potion || aim_of(use) == nullptr ? &use.actor : aim_of(use);
  for (const int number : std::span{values}.subspan(1)) {
    if (!release_spell(world, use, number, values[0], target)) break;
  }
}

Objection check_charge(const World& world, const Use& use) {
  if (!use.item.is_worn())
    return Refusal{worded<"circle.use.hold_first", "Hold {item:the} first.">(name_of(use.item))};
  if (is_a(use.item, ItemType::wand) && is_aimed(world, use.item) && aim_of(use) == nullptr)
    return Refusal{worded<"circle.use.at_whom", "Say at whom, or at what.">()};
  if (values_of(use.item)[2] <= 0)
    return Refusal{worded<"circle.use.spent", "{Item:the} has no power left.">(name_of(use.item))};
  return std::nullopt;
}

void use_a_charge(World& world, const Use& use) {
  const Values values = values_of(use.item);
  const bool is_for_the_room = is_a(use.item, ItemType::staff) && is_aimed(world, use.item);
  Thing* aim = is_a(use.item, ItemType::wand) ? aim_of(use) : nullptr;
  set_value(world, use.item, 2, values[2] - 1);
  show_use(world, use,
           aim != nullptr && aim != &use.actor
               ? narration<"circle.use.points", "{Actor} {actor|you=point|points} {object} at {aim:the}.">
               : narration<"circle.use.raises", "{Actor} {actor|you=raise|raises} {object}.">,
           aim);

  std::vector<Thing*> reached{aim};
  if (is_for_the_room)
    reached = only(people_in(use.actor.place()), [&](const Thing& other) { return &other != &use.actor; });
  for (Thing* each : reached) release_spell(world, use, values[3], values[0], each);
}

void take_poison(World& world, Thing& creature, int hours) {
  show(world,
       {narration<"circle.poison.gags", "{Actor} {actor|you=gag|gags}. Something was wrong with that.">,
        creature.id});
  bring_affect(world, creature, {.condition = "poison", .hours = hours, .affects = {Affect::poisoned}});
}

void tell_if_sated(World& world, Thing& creature) {
  if (stat(creature, stats::kDrunk) > kTooDrunk)
    say_to(world, creature, worded<"circle.needs.tipsy", "Your head swims.">());
  if (stat(creature, stats::kHunger) > kSated)
    say_to(world, creature, worded<"circle.needs.full", "You are full.">());
}

void eat_food(World& world, const Use& use) {
  Thing& food = use.item;
  const Values values = values_of(food);
  const int amount = use.is_taste ? 1 : within_growth(values[0]);
  show(world,
       {.pattern = use.is_taste ? narration<"circle.eat.tastes", "{Actor} {actor|you=taste|tastes} {object}.">
                                : narration<"circle.eat.done", "{Actor} {actor|you=eat|eats} {object}.">,
        .actor = use.actor.id,
        .object = name_of(food),
        .what = glimpse_of(food)});
  change_need(world, use.actor, stats::kHunger, amount);
  tell_if_sated(world, use.actor);
  if (values[3] != 0) take_poison(world, use.actor, amount * 2);
  if (values[0] > amount) return set_value(world, food, 0, values[0] - amount);
  purge_after_use(world, food);
}

Objection check_drinking(const World& world, const Use& use) {
  const bool has_a_thirst = stat(use.actor, stats::kThirst) > 0;
  if (has_a_thirst && stat(use.actor, stats::kDrunk) > kTooDrunk)
    return Refusal{worded<"circle.drink.too_drunk", "You are too drunk to find your mouth.">()};
  if (has_a_thirst && stat(use.actor, stats::kHunger) > kSated)
    return Refusal{worded<"circle.drink.too_full", "You are too full to drink.">()};
  if (amount_in(use.item) == 0 || liquid_in(world, use.item) == nullptr)
    return Refusal{worded<"circle.vessel.is_empty", "{Vessel:the} is empty.">(name_of(use.item))};
  return std::nullopt;
}

void drink_liquid(World& world, const Use& use) {
  constexpr int kUnitsOfALiquid = 4;
  Thing& drinker = use.actor;
  Thing& vessel = use.item;
  const Liquid& liquid = *liquid_in(world, vessel);
  const int wanted =
      liquid.drunk > 0 ? (25 - stat(drinker, stats::kThirst)) / liquid.drunk : roll(drinker.place(), 3, 10);
  const int amount = std::min(use.is_taste ? 1 : wanted, amount_in(vessel));
  show(world,
       {.pattern =
            use.is_taste
                ? narration<"circle.drink.sips", "{Actor} {actor|you=sip|sips} {liquid} from {object}.">
                : narration<"circle.drink.done", "{Actor} {actor|you=drink|drinks} {liquid} from {object}.">,
        .actor = drinker.id,
        .object = name_of(vessel),
        .words = liquid.name});

  change_need(world, drinker, stats::kDrunk, liquid.drunk * amount / kUnitsOfALiquid);
  change_need(world, drinker, stats::kHunger, liquid.hunger * amount / kUnitsOfALiquid);
  change_need(world, drinker, stats::kThirst, liquid.thirst * amount / kUnitsOfALiquid);
  if (stat(drinker, stats::kThirst) > kSated)
    say_to(world, drinker, worded<"circle.needs.quenched", "Your thirst is gone.">());
  tell_if_sated(world, drinker);
  if (values_of(vessel)[3] != 0) take_poison(world, drinker, amount * 3);
  drain(world, vessel, amount);
}

}  // namespace

bool is_aimed(const World& world, const Thing& item) {
  const SpellDef* spell = index_of(world).spell(values_of(item)[3]);
  return spell == nullptr || !table_of(*spell)->targets.empty();
}

bool triggers_allow(World& world, const Use& use) {
  if (!has_own_use(use.item) || check_use(world, use)) return true;
  if (is_a(use.item, ItemType::potion)) return lets_consume(world, use.item, use.actor, "quaff");
  if (is_a(use.item, ItemType::food)) return lets_consume(world, use.item, use.actor, "eat");
  return !holds_liquid(use.item) || lets_consume(world, use.item, use.actor, "drink");
}

Objection check_use(const World& world, const Use& use) {
  const Thing& item = use.item;
  const bool is_at_hand =
      item.holder() == &use.actor || (is_a(item, ItemType::fountain) && item.place() == use.actor.place());
  if (!is_at_hand || is_used_up(world, item) || (aim_of(use) != nullptr && aim_of(use)->gone))
    return no_longer_there();
  if (Objection objection = is_charged(item) ? check_charge(world, use) : std::nullopt) return objection;
  if (Objection objection = holds_liquid(item) ? check_drinking(world, use) : std::nullopt) return objection;
  if (is_a(item, ItemType::food) && stat(use.actor, stats::kHunger) > kSated)
    return Refusal{worded<"circle.eat.too_full", "You are too full to eat.">()};
  return check_storage(world);
}

void apply_use(World& world, const Use& use) {
  world.emit(Used{
      .actor = use.actor.id, .what = glimpse_of(use.item), .target = id_of(use.target), .is_told = true});
  if (is_charged(use.item)) return use_a_charge(world, use);
  if (holds_liquid(use.item)) return drink_liquid(world, use);
  if (is_a(use.item, ItemType::food)) return eat_food(world, use);
  use_up_for_spells(world, use);
}

}  // namespace riffle::world::circle
