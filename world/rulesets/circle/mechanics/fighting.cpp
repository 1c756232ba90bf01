#include "world/rulesets/circle/mechanics/fighting.hpp"

#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/fight_messages.hpp"
#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/shops.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

Attack attack_of(const Thing& creature, const Thing* weapon) {
  if (weapon == nullptr)
    return creature.monster ? creature.monster->extensions.get<MonsterFacts>().attack : Attack::hit;
  const int number = is_a(*weapon, ItemType::weapon) ? values_of(*weapon)[3] : 0;
  return number >= 0 && number < std::ssize(names_of(Attack{})) ? static_cast<Attack>(number) : Attack::hit;
}

/// Null if what is wielded is no weapon.
const Thing* as_weapon(const Thing* wielded) {
  return wielded != nullptr && (is_a(*wielded, ItemType::weapon) || own_damage(*wielded)) ? wielded : nullptr;
}

std::int64_t roll_dice_of(const World& world, const Thing& creature, const Thing* weapon) {
  Rng& combat_rng = creature.place().level->combat_rng;
  if (weapon != nullptr && item_table(*weapon) != nullptr)
    return alterations_of(*weapon).damage.value_or(dice_of(values_of(*weapon))).roll(combat_rng);
  if (weapon != nullptr || creature.monster) return dice_of_blows(creature, weapon).roll(combat_rng);
  return evaluate_for(world, rules_in(world).bare_hands, creature);
}

bool wants_to_flee(const Thing& victim) {
  const int health = body_of(victim).health;
  if (victim.is_player()) return health < preferences_of(victim).wimpy || !connection_of(victim).is_up;
  const bool is_wimpy = has_flag(victim, MonsterFlag::wimpy) && health < max_health(victim) / 4;
  return is_wimpy || health < victim.monster->flee_below.of(max_health(victim)) ||
         condition_with(victim, &ConditionDef::afraid) != nullptr;
}

/// What is left of it after the victim's triggers and defenses. Nothing, if it is not to land at all.
std::optional<int> harm_that_tells(World& world, Thing& attacker, Thing& victim, int amount,
                                   const Means& means) {
  const std::optional<int> allowed = damage_after_triggers(world, attacker, victim, amount, means);
  if (!allowed || !is_about(attacker) || !is_about(victim) || attacker.place().level != victim.place().level)
    return std::nullopt;
  return std::max(evaluate_for(world, rules_in(world).harm, attacker, &victim, *allowed), 0);
}

int message_number_of(const SpellDef& spell) { return spell.extensions.get<Magic>().number; }

/// `message` is the number of its fight message.
std::optional<Blow> blow_of(World& world, Thing& attacker, Thing& victim, int amount, const Means& means,
                            int message) {
  const std::optional<int> lost = harm_that_tells(world, attacker, victim, amount, means);
  if (!lost) return std::nullopt;
  engage(world, attacker, victim);
  const bool is_told = tell_in_worlds_words(world, {attacker, victim, message, *lost});
  if (is_told && !are_together(attacker, victim)) return std::nullopt;
  return Blow{*lost > 0, *lost, means, is_told};
}

/// There a player may turn on another foe, since each step and each turn is theirs to choose.
bool is_tactical(const Level& level) { return level.grid() != nullptr || level.takes_turns(); }

bool is_outdrawn(const World& world, const Thing& attacker, const Thing& victim) {
  if (!is_awake(victim) || check_attack(world, victim, attacker) || !can_strike_from_here(victim, attacker))
    return false;
  const int edge = stat(attacker, stats::kDexterity) - stat(victim, stats::kDexterity);
  return edge < 0 || (edge == 0 && roll(attacker.place(), 0, 1) == 0);
}

}  // namespace

Objection check_protection(const World& world, const Thing& attacker, const Thing& victim) {
  if (has_flag(victim, MonsterFlag::no_kill) || is_protected_keeper(world, victim))
    return Refusal{
        worded<"circle.fight.protected", "You cannot bring yourself to harm {victim:the}.">(name_of(victim))};
  if (is_charmed(attacker) && leader_of(world, attacker) == &victim)
    return Refusal{worded<"circle.fight.master", "You are too fond of your master.">()};
  return std::nullopt;
}

Objection check_attack(const World& world, const Thing& attacker, const Thing& victim) {
  if (!are_together(attacker, victim)) return no_longer_there();
  if (Objection objection = check_violence(world, attacker, victim)) return objection;
  return check_protection(world, attacker, victim);
}

void start_fighting(World& world, Thing& creature, const Thing& foe) {
  if (foe_of(world, creature) != nullptr || &creature == &foe) return;
  if (is_beyond_harm(world, foe) || freeze_on(world, creature) != nullptr) return;
  cure_affect(world, creature, Affect::sleeping);
  if (body_of(creature).posture != Posture::standing)
    world.ledger.edit_body(creature).posture = Posture::standing;
  leave_seat(world, creature);
  creature.creature->fight.foe = foe.id;
  creature.creature->fight.is_engaged = true;
  std::erase(world.fighters, creature.id);
  world.fighters.push_back(creature.id);
  if (creature.monster) set_going(world, creature);
}

void stop_fighting(World& world, Thing& creature) {
  Fight& fight = creature.creature->fight;
  if (!std::exchange(fight.is_engaged, false)) return;
  fight.foe = {};
  count_work(cost::kGlance, world.fighters.size());
  std::erase(world.fighters, creature.id);
}

void part_from_foes(World& world, Thing& creature) {
  stop_fighting(world, creature);
  count_work(cost::kGlance * 3, world.fighters.size());
  std::erase_if(world.fighters, [&](ThingId id) {
    const Thing* other = world.things.find(id);
    if (other == nullptr) return false;
    Fight& fight = other->creature->fight;
    if (fight.foe != creature.id || !fight.is_engaged) return false;
    fight.is_engaged = false;
    fight.foe = {};
    return true;
  });
}

void step_between(World& world, Thing& rescuer, Thing& ally, Thing& attacker) {
  show(world, {narration<"circle.rescue.done", "{Actor} {actor|you=step|steps} in to rescue {target}!">,
               rescuer.id, ally.id});
  if (foe_of(world, ally) == &attacker) stop_fighting(world, ally);
  for (Thing* fighter : {&attacker, &rescuer}) stop_fighting(world, *fighter);
  start_fighting(world, rescuer, attacker);
  start_fighting(world, attacker, rescuer);
}

void engage(World& world, Thing& attacker, Thing& victim) {
  note_exchange(world, attacker, true);
  note_exchange(world, victim, false);
  if (!is_down(attacker)) start_fighting(world, attacker, victim);
  if (!is_down(victim) && foe_of(world, victim) == nullptr) {
    start_fighting(world, victim, attacker);
    bear_grudge(victim, attacker);
  }
  if (leader_of(world, victim) == &attacker) release(world, victim);
  come_into_view(world, attacker);
  jolt(world, attacker, Jolt::attacking);
}

Objection check_strike(const World& world, const Strike& strike) {
  if (Objection objection = check(world, strike)) return objection;
  if (Objection objection = check_protection(world, strike.actor, strike.target)) return objection;
  if (strike.is_unbidden) return std::nullopt;
  if (position_of(strike.actor) < Position::fighting)
    return Refusal{worded<"circle.cannot.until_standing", "You would have to stand first.">()};
  if (foe_of(world, strike.actor) != nullptr && !is_tactical(*strike.actor.place().level))
    return Refusal{worded<"circle.fight.busy", "You have your hands full already.">()};
  return std::nullopt;
}

void apply_strike(World& world, const Strike& strike) {
  Thing& attacker = strike.actor;
  Thing& victim = strike.target;
  if (!strike.is_unbidden) {
    // One who is in a fight only turns to this foe. The round brings the blow.
    if (foe_of(world, attacker) != nullptr) {
      attacker.creature->fight.foe = victim.id;
      return;
    }
    delay(world, attacker, kRound);
    if (is_outdrawn(world, attacker, victim) && !circle::strike(world, victim, attacker)) return;
    // The victim's blow was refused, by a hook that may have done anything.
    if (!is_about(attacker) || check(world, strike)) return;
  }
  if (attacker.place().level->takes_turns()) pulses_of(world).struck_this_turn.push_back(attacker.id);
  apply(world, strike);
  if (is_about(victim)) fire_on_wounds(world, victim);
}

std::optional<Blow> resolve_strike(World& world, const Strike& strike, const Thing* wielded) {
  Thing& attacker = strike.actor;
  Thing& victim = strike.target;
  const RulesDef& rules = world.defs->rules.own;
  const Thing* weapon = as_weapon(wielded);
  int amount = 0;
  if (!rules.hit || evaluate_for(world, *rules.hit, attacker, &victim) != 0) {
    const std::int64_t dice = roll_dice_of(world, attacker, weapon);
    amount = rules.damage ? evaluate_for(world, *rules.damage, attacker, &victim, dice) : bounded(dice);
    if (const Magic* skill = strike.skill != nullptr ? table_of(*strike.skill) : nullptr;
        skill != nullptr && skill->damage)
      amount = bounded(std::int64_t{amount} * evaluate_for(world, *skill->damage, attacker, &victim));
  }
  const Attack attack = attack_of(attacker, weapon);
  const int message = strike.skill != nullptr ? message_number_of(*strike.skill)
                                              : FightMessage::kFirstAttack + static_cast<int>(attack);
  return blow_of(world, attacker, victim, amount, {narration_of(attack), strike.skill}, message);
}

void after_blow(World& world, Thing& attacker, Thing& victim, const Blow& blow) {
  if (!attacker.gone && !victim.state->conjured)
    gain_by_fighting(world, attacker,
                     evaluate_for(world, rules_in(world).blow_experience, attacker, &victim, blow.damage));
  if (is_about(victim) && !is_down(victim) && wants_to_flee(victim)) flee(world, victim);
}

Objection strike(World& world, Thing& attacker, Thing& victim, const SpellDef* skill) {
  if (!is_about(attacker) || !is_about(victim)) return no_longer_there();
  const ActionUnderWay under_way{world};
  return perform(world, Strike{.actor = attacker, .target = victim, .is_unbidden = true, .skill = skill});
}

void harm(World& world, Thing& attacker, Thing& victim, int amount, const SpellDef& means) {
  if (&attacker == &victim) return suffer(world, victim, amount, message_number_of(means), &means);
  if (const Objection objection = check_attack(world, attacker, victim))
    return say_to(world, attacker, objection->why);
  if (const std::optional<Blow> blow =
          blow_of(world, attacker, victim, amount, {.spell = &means}, message_number_of(means)))
    land_blow(world, attacker, victim, *blow);
}

void suffer(World& world, Thing& victim, int amount, int message, std::optional<Bearer> cause) {
  const auto* spell = cause ? std::get_if<const SpellDef*>(&*cause) : nullptr;
  const Means means{.spell = spell != nullptr ? *spell : nullptr};
  const std::optional<int> lost = harm_that_tells(world, victim, victim, amount, means);
  if (!lost || is_beyond_harm(world, victim)) return;
  tell_in_worlds_words(world, {victim, victim, message, *lost});
  if (is_about(victim)) hurt(world, victim, *lost, nullptr, cause);
}

void wound(World& world, Thing& victim, int amount) {
  if (amount <= 0) return set_health(world, victim, std::int64_t{body_of(victim).health} - amount);
  hurt(world, victim, bounded(amount), nullptr);
}

}  // namespace riffle::world::circle
