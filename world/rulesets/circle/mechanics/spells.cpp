#include "world/rulesets/circle/mechanics/spells.hpp"

#include <fmt/format.h>

#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/special_spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

/// With no caster, a spell's formulas have only its target to go by.
int evaluate_spell(const World& world, const Formula& formula, const Casting& casting, const Thing& target) {
  return evaluate_for(world, formula, casting.caster != nullptr ? *casting.caster : target, &target,
                      casting.power);
}

bool saves(const World& world, const Casting& casting, const Thing& target) {
  const Rules& rules = rules_in(world);
  return evaluate_for(world, casting.is_from_item ? rules.saves_against_items : rules.saves_against_spells,
                      target) != 0;
}

bool is_proof_against(const World& world, const Casting& casting, const Thing& target) {
  const Magic& magic = *casting.spell.circle;
  if (target.monster && target.monster->circle && target.monster->circle->flags.has_any_of(magic.immune))
    return true;
  if (magic.works && evaluate_spell(world, *magic.works, casting, target) == 0) return true;
  return magic.can_be_saved_against && saves(world, casting, target);
}

/// Returns whether the target lives.
bool do_damage(World& world, const Casting& casting, Thing& target) {
  int amount = evaluate_spell(world, *casting.spell.circle->damage, casting, target);
  if (saves(world, casting, target)) amount /= 2;
  if (casting.caster == nullptr)
    say_to(world, target, {fmt::format("You are struck by {}!", casting.spell.name), Color::bright_red});
  harm(world, casting.caster != nullptr ? *casting.caster : target, target, amount, &casting.spell);
  return is_about(target);
}

/// Returns false if it comes to nothing.
bool bring_condition(World& world, const Casting& casting, Thing& target) {
  const Magic& magic = *casting.spell.circle;
  const bool has_it = has_condition(target, magic.condition);
  const bool has_it_by_nature = target.monster && !has_it && affects_of(target).has_any_of(magic.affects);
  if (has_it_by_nature || (has_it && !magic.adds_hours && !magic.adds_stats)) return false;

  Affliction affliction{.condition = magic.condition,
                        .affects = magic.affects,
                        .adds_hours = magic.adds_hours,
                        .adds_stats = magic.adds_stats};
  if (magic.hours) affliction.hours = evaluate_spell(world, *magic.hours, casting, target);
  for (const auto& [name, formula] : magic.stats)
    affliction.stats[name] = within_growth(evaluate_spell(world, formula, casting, target));
  if (has_it) say_to(world, target, fmt::format("You feel the {} renewed.", casting.spell.name));
  bring_affect(world, target, affliction);
  return true;
}

/// Returns whether anything came of it.
bool work_on_creature(World& world, const Casting& casting, Thing& target) {
  const Magic& magic = *casting.spell.circle;
  if (casting.caster != nullptr && magic.backfires &&
      evaluate_spell(world, *magic.backfires, casting, target) != 0) {
    say_to(world, *casting.caster, {"The spell turns on you!", Color::bright_red});
    wound(world, *casting.caster, body_of(*casting.caster).health - 1);
    return true;
  }
  if (is_proof_against(world, casting, target)) return false;
  if (magic.damage && !do_damage(world, casting, target)) return true;

  bool has_worked = magic.damage || magic.heal;
  if (!magic.condition.empty()) has_worked |= bring_condition(world, casting, target);
  if (!magic.cures.empty()) has_worked |= cure(world, target, magic.cures);
  if (magic.heal) {
    set_health(world, target,
               std::int64_t{body_of(target).health} + evaluate_spell(world, *magic.heal, casting, target));
    say_to(world, target, {"Your wounds close.", Color::bright_green});
  }
  return work_special_on_creature(world, casting, target) || has_worked;
}

std::vector<Thing*> those_reached(const World& world, const Casting& casting) {
  const Thing* caster = casting.caster;
  if (casting.spell.circle->spread == Spread::group)
    return only(people_in(casting.room), [&](const Thing& other) {
      return caster != nullptr && (&other == caster || are_grouped(*caster, other));
    });
  return only(people_in(casting.room), [&](const Thing& other) {
    return caster == nullptr || (!check_attack(world, *caster, other) && !are_grouped(*caster, other) &&
                                 !(caster->is_player() && is_charmed(other)));
  });
}

void add_apart(World& world, Thing& creature, ActiveCondition active) {
  constexpr std::size_t kMostConditions = 64;
  if (body_of(creature).conditions.size() >= kMostConditions) return;
  world.ledger.edit_body(creature).conditions.push_back(std::move(active));
  book_conditions(world, creature);
}

/// Why the room or the target is closed to it. Empty if neither is.
std::string hindrance_to(const World& world, const Casting& casting) {
  const Magic& magic = *casting.spell.circle;
  if (has_flag(casting.room, RoomFlag::no_magic)) return "The magic dies away. None works here.";
  if (magic.violent && is_peaceful(casting.room)) return "The magic dies away. No harm can be done here.";
  const Thing* target = casting.target;
  const bool is_hostile = magic.violent || magic.can_be_saved_against;
  if (!is_hostile || casting.caster == nullptr || target == nullptr || !target->creature ||
      target == casting.caster || target->place() != casting.room)
    return "";
  return check_attack(world, *casting.caster, *target).value_or(Refusal{}).why;
}

}  // namespace

bool work_magic(World& world, const Casting& casting) {
  const auto tell_caster = [&](const std::string& news) {
    if (casting.caster != nullptr) say_to(world, *casting.caster, news);
  };
  Thing* target = casting.target;
  if (!lets_cast(world, casting) || (target != nullptr && (target->gone || target->is_dying())) ||
      (casting.caster != nullptr && !is_about(*casting.caster)))
    return false;
  if (const std::string hindrance = hindrance_to(world, casting); !hindrance.empty()) {
    tell_caster(hindrance);
    return false;
  }

  bool has_worked = false;
  if (casting.spell.circle->spread != Spread::one) {
    for (Thing* reached : those_reached(world, casting))
      has_worked |= is_about(*reached) && work_on_creature(world, casting, *reached);
  } else if (casting.spell.circle->targets.empty() || casting.spell.circle->targets.has(Target::anything)) {
    has_worked = work_special(world, casting);
  } else if (target != nullptr) {
    has_worked = target->creature ? work_on_creature(world, casting, *target)
                                  : work_special_on_item(world, casting, *target);
  }
  if (!has_worked) tell_caster("Nothing comes of it.");
  return true;
}

bool succeeds(const World& world, const Thing& user, const SpellDef& skill, const Thing* target,
              std::int64_t power) {
  constexpr int kSidesOfTheRoll = 101;
  const int percent = skill_in(user, skill);
  return skill.success ? evaluate_for(world, *skill.success, user, target, power, percent) != 0
                       : roll(user.place(), 1, kSidesOfTheRoll) <= percent;
}

void bring_affect(World& world, Thing& creature, const Affliction& affliction) {
  constexpr Ticks kForEver = seconds(1'000'000'000);
  const ConditionDef* condition = find_in(world.defs->rules.conditions, affliction.condition);
  if (condition == nullptr) return;
  pass_time(world, creature);
  const bool has_it = has_condition(creature, condition->id);
  // What is to last so many hours ends as the hour after those strikes.
  const int hours = std::clamp(affliction.hours.value_or(0), 0, 1'000'000);
  const Ticks span = affliction.hours ? coming_hour(world, hours + 1) - world.now : kForEver;
  if (affliction.is_apart)
    return add_apart(
        world, creature,
        {.id = condition->id, .left = span, .stats = affliction.stats, .affects = affliction.affects});
  if (!has_it || !affliction.adds_hours) bring_on(world, creature, *condition, span, nullptr);

  ActiveCondition& active =
      *std::ranges::find(world.ledger.edit_body(creature).conditions, condition->id, &ActiveCondition::id);
  if (has_it && affliction.adds_hours)
    active.left = std::min(Ticks{active.left.count + hours * length_of_hour(world).count}, kForEver);
  for (const auto& [name, by] : affliction.stats)
    active.stats[name] = within_growth(std::int64_t{by} + (affliction.adds_stats ? active.stats[name] : 0));
  active.affects |= affliction.affects;
  creature.creature->known_affects.reset();
}

void cure_affect(World& world, Thing& creature, Affect affect) {
  if (!has_affect(creature, affect)) return;
  for (const ActiveCondition& active : std::vector{body_of(creature).conditions}) {
    if (active.affects.has(affect)) cure(world, creature, active.id);
  }
}

void come_into_view(World& world, Thing& creature) {
  cure_affect(world, creature, Affect::invisible);
  cure_affect(world, creature, Affect::hiding);
}

}  // namespace riffle::world::circle
