#include "world/rulesets/circle/mechanics/spells.hpp"

#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/fight_messages.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/groups.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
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

bool is_immune_to(const Magic& magic, const Thing& target) {
  return target.monster && table_of(*target.monster) != nullptr &&
         table_of(*target.monster)->flags.has_any_of(magic.immune);
}

/// Returns false if there is no more to say than that nothing came of it.
bool tell_of_resistance(World& world, const Casting& casting, const Thing& target) {
  const Magic& magic = *table_of(casting.spell);
  const bool compels = magic.does == SpellEffect::charm || magic.does == SpellEffect::summon;
  if (casting.caster == nullptr || magic.spread != Spread::one || !(compels || magic.can_be_saved_against))
    return false;
  Wording why = wording<"circle.spell.resisted", "{Target:the} resists the spell.">;
  if (is_immune_to(magic, target)) {
    why = wording<"circle.spell.immune", "That spell never works on {target:the}.">;
  } else if (magic.does == SpellEffect::charm && has_affect(target, Affect::sanctuary)) {
    why = wording<"circle.spell.sanctuary", "A sanctuary shields {target:the} from the spell.">;
  } else if (compels && level_of(target) > casting.power) {
    why = wording<"circle.spell.outmatched", "{Target:the} is stronger than your magic, and resists it.">;
  }
  say_to(world, *casting.caster, why(name_of(target)));
  return true;
}

bool is_proof_against(const World& world, const Casting& casting, const Thing& target) {
  const Magic& magic = *table_of(casting.spell);
  if (is_immune_to(magic, target)) return true;
  if (magic.works && evaluate_spell(world, *magic.works, casting, target) == 0) return true;
  return magic.can_be_saved_against && saves(world, casting, target);
}

/// Returns whether the target lives.
bool do_damage(World& world, const Casting& casting, Thing& target) {
  int amount = evaluate_spell(world, *table_of(casting.spell)->damage, casting, target);
  if (saves(world, casting, target)) amount /= 2;
  if (casting.caster == nullptr)
    say_to(
        world, target,
        {worded<"circle.spell.struck", "You are struck by {spell}!">(casting.spell.name), Color::bright_red});
  harm(world, casting.caster != nullptr ? *casting.caster : target, target, amount, casting.spell);
  return is_about(target);
}

/// Returns false if it comes to nothing.
bool bring_condition(World& world, const Casting& casting, Thing& target) {
  const Magic& magic = *table_of(casting.spell);
  const bool has_it = has_condition(target, magic.condition);
  const bool has_it_by_nature = target.monster && !has_it && affects_of(target).has_any_of(magic.affects);
  if (has_it_by_nature || (has_it && !magic.adds_hours && !magic.adds_stats)) return false;

  Affliction affliction{.condition = magic.condition,
                        .affects = magic.affects,
                        .adds_hours = magic.adds_hours,
                        .adds_stats = magic.adds_stats};
  Casting timed = casting;
  if (magic.timed_by_user) timed.power = level_of_user(casting);
  if (magic.hours) affliction.hours = evaluate_spell(world, *magic.hours, timed, target);
  for (const auto& [name, formula] : magic.stats)
    affliction.stats[name] = within_growth(evaluate_spell(world, formula, casting, target));
  if (has_it)
    say_to(world, target,
           worded<"circle.spell.renewed", "You feel the {spell} renewed.">(casting.spell.name));
  bring_affect(world, target, affliction);
  return true;
}

/// Returns whether anything came of it.
bool work_on_creature(World& world, const Casting& casting, Thing& target) {
  const Magic& magic = *table_of(casting.spell);
  if (casting.caster != nullptr && magic.backfires &&
      evaluate_spell(world, *magic.backfires, casting, target) != 0) {
    say_to(world, *casting.caster,
           {worded<"circle.spell.backfires", "The spell turns on you!">(), Color::bright_red});
    wound(world, *casting.caster, body_of(*casting.caster).health - 1);
    return true;
  }
  if (is_proof_against(world, casting, target)) return tell_of_resistance(world, casting, target);
  if (magic.damage && !do_damage(world, casting, target)) return true;

  bool has_worked = magic.damage || magic.heal;
  if (!magic.condition.empty()) has_worked |= bring_condition(world, casting, target);
  if (!magic.cures.empty()) has_worked |= cure(world, target, magic.cures);
  if (magic.does == SpellEffect::lift_curse && std::ranges::any_of(target.contents(), &Thing::is_cursed)) {
    lift_curses(world, target);
    has_worked = true;
  }
  if (magic.heal) {
    set_health(world, target,
               std::int64_t{body_of(target).health} + evaluate_spell(world, *magic.heal, casting, target));
    say_to(world, target, {worded<"circle.spell.heals", "Your wounds close.">(), Color::bright_green});
  }
  return work_special_on_creature(world, casting, target) || has_worked;
}

std::vector<Thing*> those_reached(const World& world, const Casting& casting) {
  const Thing* caster = casting.caster;
  if (table_of(casting.spell)->spread == Spread::group)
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

/// With none named, a spell that helps is for its caster.
Thing* target_of(const Cast& cast) {
  if (cast.target != nullptr) return cast.target;
  if (cast.object != nullptr) return cast.object;
  const Magic& magic = *table_of(*cast.spell);
  const bool is_for_oneself =
      magic.targets.has(Target::creature) && !magic.violent && !magic.targets.has(Target::not_self);
  return is_for_oneself ? &cast.actor : nullptr;
}

/// Why the room or the target is closed to it. Empty if neither is.
std::string hindrance_to(const World& world, const Casting& casting) {
  const Magic& magic = *table_of(casting.spell);
  if (has_flag(casting.room, RoomFlag::no_magic))
    return worded<"circle.spell.no_magic", "The magic dies away. None works here.">();
  if (magic.violent && is_peaceful(casting.room))
    return worded<"circle.spell.peaceful", "The magic dies away. No harm can be done here.">();
  const Thing* target = casting.target;
  const bool is_hostile = magic.violent || magic.can_be_saved_against;
  if (!is_hostile || casting.caster == nullptr || target == nullptr || !target->creature ||
      target == casting.caster || !are_together(*casting.caster, *target))
    return "";
  return check_attack(world, *casting.caster, *target).value_or(Refusal{}).why;
}

}  // namespace

int level_of_user(const Casting& casting) {
  return casting.caster != nullptr ? level_of(*casting.caster) : casting.power;
}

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

  if (casting.caster != nullptr && !casting.is_from_item) {
    const bool is_on_a_creature = target != nullptr && target->creature;
    world.emit(
        SpellCast{casting.caster->id, &casting.spell, is_on_a_creature ? target->id : ThingId{}, true});
  }
  bool has_worked = false;
  if (table_of(casting.spell)->spread != Spread::one) {
    for (Thing* reached : those_reached(world, casting))
      has_worked |= is_about(*reached) && work_on_creature(world, casting, *reached);
  } else if (table_of(casting.spell)->targets.empty() ||
             table_of(casting.spell)->targets.has(Target::anything)) {
    has_worked = work_special(world, casting);
  } else if (target != nullptr) {
    has_worked = target->creature ? work_on_creature(world, casting, *target)
                                  : work_special_on_item(world, casting, *target);
  }
  if (!has_worked) tell_caster(worded<"circle.spell.no_effect", "Nothing comes of it.">());
  return true;
}

int mana_cost_to(const Thing& caster, const SpellDef& spell) {
  if (has_nohassle(caster)) return 0;
  const auto from = caster.is_player() ? spell.classes.find(record_of(caster).class_id) : spell.classes.end();
  const int levels_had = from != spell.classes.end() ? std::max(level_of(caster) - from->second, 0) : 0;
  return std::max(spell.cost - table_of(spell)->cost_drop * levels_had, table_of(spell)->least_cost);
}

Objection check_caster(const World& world, const Thing& caster, const SpellDef& spell) {
  const Magic& magic = *table_of(spell);
  if (!knows(caster, spell))
    return Refusal{
        worded<"circle.cast.not_known", "You do not know {spell}. To list what you do: {!practice}">(
            spell.name)};
  if (skill_in(caster, spell) == 0)
    return Refusal{
        worded<"circle.cast.not_practiced", "You have yet to practice {spell}, at your guild.">(spell.name)};
  if (position_of(caster) < magic.position)
    return Refusal{position_of(caster) == Position::fighting
                       ? worded<"circle.cast.not_in_a_fight", "That spell cannot be cast in a fight.">()
                       : worded<"circle.cannot.until_standing", "You would have to stand first.">()};
  if (magic.spread == Spread::group && !is_in_a_group(world, caster))
    return Refusal{worded<"circle.cast.no_group", "That spell is for a group, and you are in none.">()};
  if (const int cost = mana_cost_to(caster, spell); body_of(caster).mana < cost)
    return Refusal{worded<"circle.cast.too_costly", "That takes {cost} {@mana:cost}, and you have {left}.">(
        cost, body_of(caster).mana)};
  if (Objection objection = check_readiness(world, caster, spell)) return objection;
  return check_storage(world);
}

Objection check_cast(const World& world, const Cast& cast) {
  if (Objection objection = check_caster(world, cast.actor, *cast.spell)) return objection;
  const Magic& magic = *table_of(*cast.spell);
  const Thing* target = target_of(cast);
  if (target == nullptr) {
    const bool needs_one = !magic.targets.empty() && !magic.targets.has(Target::anything);
    return needs_one ? Objection{Refusal{worded<"circle.cast.on_whom", "Say on whom, or on what.">()}}
                     : std::nullopt;
  }
  if (target->gone || target->is_dying()) return no_longer_there();
  const bool is_self = target == &cast.actor;
  if (is_self && (magic.violent || magic.targets.has(Target::not_self)))
    return Refusal{worded<"circle.action.unwise", "You think better of it.">()};
  if (!is_self && magic.targets.has(Target::self_only))
    return Refusal{worded<"circle.cast.self_only", "That spell works only on its caster.">()};
  const int range = cast.spell->range > 0 ? cast.spell->range : kFightingRange;
  if (!is_self && target->creature && !magic.targets.has(Target::anyone) &&
      !has_line_of_fire(cast.actor, *target, range))
    return Refusal{worded<"circle.cast.out_of_range", "{Target:the} is out of range.">(name_of(*target))};
  return std::nullopt;
}

void apply_cast(World& world, const Cast& cast) {
  const SpellDef& spell = *cast.spell;
  Thing& caster = cast.actor;
  Thing* target = target_of(cast);
  const int cost = mana_cost_to(caster, spell);
  const bool is_at_another =
      target != nullptr && target != &caster && target->creature && are_together(caster, *target);
  delay(world, caster, {kRound.count * table_of(spell)->lag});
  begin_cooldown(world, caster, spell);

  if (!succeeds(world, caster, spell, target)) {
    set_mana(world, caster, body_of(caster).mana - cost / 2);
    if (!is_at_another || !tell_in_worlds_words(world, {caster, *target, table_of(spell)->number}))
      say_to(world, caster,
             spell.failure.empty() ? worded<"circle.cast.failed", "The spell slips away from you.">()
                                   : spell.failure);
    if (table_of(spell)->violent && is_at_another && target->monster) set_upon(world, *target, caster);
    return;
  }
  show(world,
       {.pattern =
            is_at_another
                ? narration<"circle.cast.done_on", "{Actor} {actor|you=cast|casts} {spell} on {target}.">
                : narration<"circle.cast.done", "{Actor} {actor|you=cast|casts} {spell}.">,
        .actor = caster.id,
        .target = is_at_another ? target->id : ThingId{},
        .words = spell.name});
  const Casting casting{.spell = spell,
                        .room = caster.place(),
                        .caster = &caster,
                        .target = target,
                        .power = level_of(caster),
                        .words = cast.words};
  if (work_magic(world, casting) && !caster.gone) set_mana(world, caster, body_of(caster).mana - cost);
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
  if (affliction.is_apart) {
    ActiveCondition apart{.id = condition->id, .left = span, .stats = affliction.stats};
    if (!affliction.affects.empty()) apart.extensions.fill<Affects>() = affliction.affects;
    return add_apart(world, creature, std::move(apart));
  }
  if (!has_it || !affliction.adds_hours) bring_on(world, creature, *condition, span, nullptr);

  ActiveCondition& active =
      *std::ranges::find(world.ledger.edit_body(creature).conditions, condition->id, &ActiveCondition::id);
  if (has_it && affliction.adds_hours)
    active.left = std::min(Ticks{active.left.count + hours * length_of_hour(world).count}, kForEver);
  for (const auto& [name, by] : affliction.stats)
    active.stats[name] = within_growth(std::int64_t{by} + (affliction.adds_stats ? active.stats[name] : 0));
  if (!affliction.affects.empty()) active.extensions.fill<Affects>() |= affliction.affects;
  creature.creature->cached_bits.reset();
}

void cure_affect(World& world, Thing& creature, Affect affect) {
  if (!has_affect(creature, affect)) return;
  for (const ActiveCondition& active : SmallList<ActiveCondition>{body_of(creature).conditions}) {
    if (active.extensions.get<Affects>().has(affect)) cure(world, creature, active.id);
  }
}

void come_into_view(World& world, Thing& creature) {
  cure_affect(world, creature, Affect::invisible);
  cure_affect(world, creature, Affect::hiding);
}

}  // namespace riffle::world::circle
