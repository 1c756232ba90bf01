
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/gear.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/skill_kinds.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

Objection check_within_reach(const Cast& cast) {
  if (cast.target == nullptr) return Refusal{worded<"circle.skill.whom", "Whom?">()};
  if (is_in_reach(cast.actor, *cast.target)) return std::nullopt;
  return Refusal{worded<"circle.skill.out_of_reach", "{Target:the} is out of reach.">(name_of(*cast.target))};
}

Objection check_maneuver(const World& world, const Cast& cast) {
  if (Objection objection = check_within_reach(cast)) return objection;
  return check_attack(world, cast.actor, *cast.target);
}

int damage_of_maneuver(World& world, const Cast& cast) {
  const Magic& skill = *table_of(*cast.spell);
  const Thing& victim = *cast.target;
  const bool is_immune =
      victim.monster && victim.monster->extensions.get<MonsterFacts>().flags.has_any_of(skill.immune);
  if (is_immune || !rolls_for(world, cast) || !skill.damage) return 0;
  return evaluate_for(world, *skill.damage, cast.actor, &victim);
}

void kick(World& world, const Cast& cast) {
  take_lag(world, cast);
  harm(world, cast.actor, *cast.target, damage_of_maneuver(world, cast), *cast.spell);
}

Objection check_bash(const World& world, const Cast& cast) {
  if (Objection objection = check_maneuver(world, cast)) return objection;
  if (worn_in(cast.actor, Slot::weapon) == nullptr)
    return Refusal{worded<"circle.bash.no_weapon", "That takes a weapon.">()};
  return std::nullopt;
}

void bash(World& world, const Cast& cast) {
  Thing& victim = *cast.target;
  const int damage = damage_of_maneuver(world, cast);
  take_lag(world, cast);
  harm(world, cast.actor, victim, damage, *cast.spell);

  Thing& fallen = damage > 0 ? victim : cast.actor;
  if (!are_together(cast.actor, victim) || is_down(fallen)) return;
  world.ledger.edit_body(fallen).posture = Posture::sitting;
  delay(world, fallen, {kRound.count + 1});
  show(world, {narration<"circle.bash.falls", "{Actor} {actor|you=go|goes} sprawling.">, fallen.id});
}

Objection check_backstab(const World& world, const Cast& cast) {
  if (Objection objection = check_maneuver(world, cast)) return objection;
  const Thing* weapon = worn_in(cast.actor, Slot::weapon);
  const bool pierces = weapon != nullptr && is_a(*weapon, ItemType::weapon) &&
                       values_of(*weapon)[3] == static_cast<int>(Attack::pierce);
  if (!pierces) return Refusal{worded<"circle.backstab.no_weapon", "That takes a weapon that pierces.">()};
  if (foe_of(world, *cast.target) != nullptr)
    return Refusal{worded<"circle.backstab.alert", "One who is fighting is too alert for that.">()};
  return std::nullopt;
}

void backstab(World& world, const Cast& cast) {
  Thing& victim = *cast.target;
  take_lag(world, cast);
  if (is_awake(victim) && has_flag(victim, MonsterFlag::aware)) {
    show(world,
         {narration<"circle.backstab.noticed", "{Actor} sees {target} coming.">, victim.id, cast.actor.id});
    strike(world, victim, cast.actor);
    return;
  }
  if (!is_awake(victim)) {
    announce_success(world, cast);
  } else if (!rolls_for(world, cast)) {
    return harm(world, cast.actor, victim, 0, *cast.spell);
  }
  const Objection refusal = strike(world, cast.actor, victim, cast.spell.get());
  if (refusal && !was_already_told(refusal->why)) say_to(world, cast.actor, refusal->why);
}

/// Null if nobody whom the rescuer may fight is attacking the ally.
Thing* attacker_of_ally(const World& world, const Cast& cast) {
  const std::vector<Thing*> attackers = only(people_in(cast.actor.place()), [&](const Thing& other) {
    return foe_of(world, other) == cast.target && !check_attack(world, cast.actor, other);
  });
  return attackers.empty() ? nullptr : attackers.front();
}

Objection check_rescue(const World& world, const Cast& cast) {
  if (Objection objection = check_within_reach(cast)) return objection;
  if (attacker_of_ally(world, cast) != nullptr) return std::nullopt;
  return Refusal{
      worded<"circle.rescue.no_attacker", "Nobody is attacking {ally:the}.">(name_of(*cast.target))};
}

void rescue(World& world, const Cast& cast) {
  Thing& ally = *cast.target;
  Thing& attacker = *attacker_of_ally(world, cast);
  if (!rolls_for(world, cast)) {
    say_to(world, cast.actor, worded<"circle.rescue.failed", "You cannot get between them.">());
    return take_lag(world, cast);
  }
  step_between(world, cast.actor, ally, attacker);
  delay(world, ally, {kRound.count * 2});
}

Objection check_whirlwind(const World& world, const Cast& cast) {
  if (is_peaceful(cast.actor.place()))
    return Refusal{worded<"circle.whirlwind.peaceful", "Nobody can fight here.">()};
  if (std::ranges::count(pulses_of(world).whirling, cast.actor.id) > 0)
    return Refusal{worded<"circle.whirlwind.already", "You are whirling already.">()};
  return std::nullopt;
}

void whirlwind(World& world, const Cast& cast) {
  show(world, {narration<"circle.whirlwind.begun",
                         "{Actor} {actor|you=begin|begins} to whirl, striking out on all sides.">,
               cast.actor.id});
  announce_success(world, cast);
  pulses_of(world).whirling.push_back(cast.actor.id);
  take_lag(world, cast);
}

Objection check_bandage(const World& /*world*/, const Cast& cast) {
  if (Objection objection = check_within_reach(cast)) return objection;
  if (body_of(*cast.target).health >= 0)
    return Refusal{worded<"circle.bandage.needless", "A bandage helps only one who is bleeding to death.">()};
  return std::nullopt;
}

void bandage(World& world, const Cast& cast) {
  const bool helps = rolls_for(world, cast);
  show(world,
       {helps ? narration<"circle.bandage.done", "{Actor} {actor|you=bind|binds} the wounds of {target}.">
              : narration<"circle.bandage.failed",
                          "{Actor} {actor|you=fumble|fumbles} at the wounds of {target}.">,
        cast.actor.id, cast.target->id});
  if (helps) set_health(world, *cast.target, 0);
  take_lag(world, cast);
}

}  // namespace

std::span<const SkillKind> battle_skills() {
  static constexpr auto kKinds = std::to_array<SkillKind>({
      {"kick", check_maneuver, kick},
      {"bash", check_bash, bash},
      {"backstab", check_backstab, backstab},
      {"rescue", check_rescue, rescue},
      {"whirlwind", check_whirlwind, whirlwind},
      {"bandage", check_bandage, bandage},
  });
  return kKinds;
}

}  // namespace riffle::world::circle
