#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/gear.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"

namespace riffle::world::circle {
namespace {

/// One who is named, or with no name the actor's foe.
Chosen choose_opponent(const Call& call) {
  Thing* foe = foe_of(call.world, call.actor);
  if (call.args.empty()) return foe != nullptr ? Chosen{.picks = {{foe}}} : Chosen{.why_not = "Whom?"};
  std::vector<Thing*> others = creatures_at_hand(call.actor);
  std::ranges::reverse(others);
  return choose(call.args, others,
                {.suits = [&](const Thing& other) { return !check_attack(call.world, call.actor, other); }});
}

Result kill(const Call& call) {
  const Chosen victim = choose_opponent(call);
  return victim ? call.attempt(Strike{call.actor, victim.one()}) : refused(victim.why_not);
}

using Maneuver = Objection (*)(const Call& call, const SpellDef& skill, Thing& victim);

/// A skill that is used on an opponent, and then takes its `lag`.
Command maneuver(const std::string& id, std::string help, Maneuver use) {
  return players_turn_command(id, id + " [MONSTER]", "A skill: " + std::move(help),
                              [id, use](const Call& call) {
                                const SpellDef* skill = learned_skill(call, id);
                                if (skill == nullptr) return lacks_skill(id);
                                const Chosen victim = choose_opponent(call);
                                if (!victim) return refused(victim.why_not);
                                Objection objection = check_attack(call.world, call.actor, victim.one());
                                if (!objection) objection = use(call, *skill, victim.one());
                                if (objection) return refused(objection->why);
                                delay(call.world, call.actor, {kRound.count * skill->circle->lag});
                                return took_turn();
                              });
}

int damage_of(const Call& call, const SpellDef& skill, const Thing& victim) {
  const bool lands = !(victim.monster && victim.monster->circle &&
                       victim.monster->circle->flags.has_any_of(skill.circle->immune)) &&
                     succeeds(call.world, call.actor, skill, &victim);
  return lands && skill.circle->damage ? evaluate_for(call.world, *skill.circle->damage, call.actor, &victim)
                                       : 0;
}

Objection kick(const Call& call, const SpellDef& skill, Thing& victim) {
  harm(call.world, call.actor, victim, damage_of(call, skill, victim), &skill);
  return std::nullopt;
}

Objection bash(const Call& call, const SpellDef& skill, Thing& victim) {
  if (worn_in(call.actor, Slot::weapon) == nullptr) return Refusal{"That takes a weapon."};
  const int damage = damage_of(call, skill, victim);
  harm(call.world, call.actor, victim, damage, &skill);
  Thing& fallen = damage > 0 ? victim : call.actor;
  if (!are_together(call.actor, victim) || is_down(fallen)) return std::nullopt;
  call.world.ledger.edit_body(fallen).posture = Posture::sitting;
  delay(call.world, fallen, {kRound.count + 1});
  show(call.world, {"$n $(go|goes) sprawling.", fallen.id});
  return std::nullopt;
}

Objection backstab(const Call& call, const SpellDef& skill, Thing& victim) {
  const Thing* weapon = worn_in(call.actor, Slot::weapon);
  if (weapon == nullptr || !weapon->is_a(ItemType::weapon) ||
      weapon->values()[3] != static_cast<int>(Attack::pierce))
    return Refusal{"That takes a weapon that pierces."};
  if (foe_of(call.world, victim) != nullptr) return Refusal{"One who is fighting is too alert for that."};
  if (is_awake(victim) && has_flag(victim, MonsterFlag::aware)) {
    show(call.world, {"$n sees $t coming.", victim.id, call.actor.id});
    strike(call.world, victim, call.actor);
  } else if (is_awake(victim) && !succeeds(call.world, call.actor, skill, &victim)) {
    harm(call.world, call.actor, victim, 0, &skill);
  } else {
    strike(call.world, call.actor, victim, &skill);
  }
  return std::nullopt;
}

Result rescue(const Call& call) {
  const SpellDef* skill = learned_skill(call, "rescue");
  if (skill == nullptr) return lacks_skill("rescue");
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose(call.args, creatures_at_hand(call.actor));
  if (!chosen) return refused(chosen.why_not);
  Thing& ally = chosen.one();
  const std::vector<Thing*> attackers = only(people_in(call.actor.place()), [&](const Thing& other) {
    return foe_of(call.world, other) == &ally && !check_attack(call.world, call.actor, other);
  });
  if (attackers.empty()) return refused(fmt::format("Nobody is attacking {}.", definite(ally)));
  if (!succeeds(call.world, call.actor, *skill, &ally)) {
    call.reply("You cannot get between them.");
    delay(call.world, call.actor, {kRound.count * skill->circle->lag});
    return took_turn();
  }
  Thing& attacker = *attackers.front();
  show(call.world, {"$n $(step|steps) in to rescue $t!", call.actor.id, ally.id});
  if (foe_of(call.world, ally) == &attacker) stop_fighting(call.world, ally);
  for (Thing* fighter : {&attacker, &call.actor}) stop_fighting(call.world, *fighter);
  start_fighting(call.world, call.actor, attacker);
  start_fighting(call.world, attacker, call.actor);
  delay(call.world, ally, {kRound.count * 2});
  return took_turn();
}

Result whirlwind(const Call& call) {
  const SpellDef* skill = learned_skill(call, "whirlwind");
  if (skill == nullptr) return lacks_skill("whirl");
  if (is_peaceful(call.actor.place())) return refused("Nobody can fight here.");
  if (std::ranges::count(call.world.circle.whirling, call.actor.id) > 0)
    return refused("You are whirling already.");
  show(call.world, {"$n $(begin|begins) to whirl, striking out on all sides.", call.actor.id});
  call.world.circle.whirling.push_back(call.actor.id);
  delay(call.world, call.actor, {kRound.count * skill->circle->lag});
  set_alarm(call.world);
  return took_turn();
}

Result bandage(const Call& call) {
  const SpellDef* skill = learned_skill(call, "bandage");
  if (skill == nullptr) return lacks_skill("bandage");
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose(call.args, creatures_at_hand(call.actor));
  if (!chosen) return refused(chosen.why_not);
  Thing& patient = chosen.one();
  if (body_of(patient).health >= 0) return refused("A bandage helps only one who is bleeding to death.");
  const bool helps = succeeds(call.world, call.actor, *skill, &patient);
  show(call.world,
       {helps ? "$n $(bind|binds) the wounds of $t." : "$n $(fumble|fumbles) at the wounds of $t.",
        call.actor.id, patient.id});
  if (helps) set_health(call.world, patient, 0);
  delay(call.world, call.actor, {kRound.count * skill->circle->lag});
  return took_turn();
}

Result order_pets(const Call& call) {
  const auto [name, line] = first_word(call.args);
  if (line.empty()) return wrong_usage();
  if (is_charmed(call.actor)) return refused("You are in no position to give orders.");
  std::vector<Thing*> pets = pets_of(call.actor);
  if (const Chosen one = choose(name, pets)) {
    pets = {&one.one()};
  } else if (pets.empty() || !std::string_view{"followers"}.starts_with(lowercase(name))) {
    return refused("No pet of yours is here by that name.");
  }
  show(call.world, {"$n $(give|gives) an order.", call.actor.id});
  for (Thing* pet : pets) {
    const UnderOrders orders{call.world, *pet, call.actor};
    force(call.world, *pet, dg::defused(line));
  }
  return took_turn();
}

}  // namespace

std::vector<Command> battle_commands() {
  return {
      turn_command("kill", "kill MONSTER",
                   "Attack. The fight then goes on by itself, a round every two seconds.", kill),
      maneuver("kick", "kick, on top of your blows.", kick),
      maneuver("bash", "knock a foe down, or fall yourself.", bash),
      maneuver("backstab", "open a fight with a blow that does several times the harm.", backstab),
      players_turn_command("rescue", "rescue SOMEONE", "A skill: have their attacker turn to you.", rescue),
      players_turn_command("whirlwind", "whirlwind",
                           "A skill: strike at every monster here, for as long as you can keep it up.",
                           whirlwind),
      players_turn_command("bandage", "bandage SOMEONE",
                           "A skill: stop one who is down from bleeding to death.", bandage),
      turn_command("order", "order PET | followers COMMAND", "Have your pets do something.", order_pets),
  };
}

}  // namespace riffle::world::circle
