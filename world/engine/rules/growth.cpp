#include "world/engine/rules/growth.hpp"

#include <algorithm>

#include "world/engine/sight/paths.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// Stats come first, because the others' formulas use them.
std::vector<std::string_view> all_that_grows(const Rulebook& rules) {
  std::vector<std::string_view> names;
  for (const StatDef& stat : rules.own.stats) names.emplace_back(stat.id);
  names.insert(names.end(), {growing::kHealth, growing::kMana, growing::kPractices});
  return names;
}

void grow_one(World& world, Thing& player, std::string_view name) {
  const Rulebook& rules = rules_of(player);
  const auto roll = [&](const Formula& formula, int level) {
    return evaluate(world, formula, {.actor = &player, .level = level}, player.place().level->combat_rng);
  };
  const Grown before = grown(player, name);
  Grown after = before;

  const Formula* start = rules.entry(class_of(player), &Upbringing::start, name);
  if (const StatDef* stat = rules.stat(name); start == nullptr && stat != nullptr) start = &stat->start;
  if (start != nullptr && !after.start) after.start = within_growth(roll(*start, 1));

  const Formula* growth = rules.entry(class_of(player), &Upbringing::growth, name);
  const int level = experience_level(player);
  while (growth != nullptr && after.level < level)
    after.gained = within_growth(after.gained + roll(*growth, ++after.level));

  if (after != before) world.ledger.edit_record(player).growth[name] = after;
}

bool has_trainer_at_hand(const Thing& player) {
  return std::ranges::any_of(things_around(player.place(), 1), [&](const Thing* other) {
    if (!other->monster || !other->monster->trainer || !are_adjacent(player.place(), other->place()))
      return false;
    const SmallList<SmallString>& classes = other->monster->trains;
    return classes.empty() || std::ranges::count(classes, record_of(player).class_id) > 0;
  });
}

int mastery_of(const Thing& player) {
  const ClassDef* class_def = class_of(player);
  return class_def != nullptr ? class_def->mastery : ClassDef{}.mastery;
}

/// Lets `change` alter the player's most health and mana, and leaves them as far short of those as they were.
template <class Change>
void keeping_wounds(World& world, Thing& player, const Change& change) {
  const int wounds = max_health(player) - body_of(player).health;
  const int spent = max_mana(player) - body_of(player).mana;
  change();
  const std::pair now{std::clamp(max_health(player) - wounds, 1, max_health(player)),
                      std::clamp(max_mana(player) - spent, 0, max_mana(player))};
  if (player.is_dying() || now == std::pair{body_of(player).health, body_of(player).mana}) return;
  Body& body = world.ledger.edit_body(player);
  std::tie(body.health, body.mana) = now;
}

}  // namespace

void grow(World& world, Thing& player) {
  const Rulebook& rules = rules_of(player);
  const bool has_growth = !rules.own.stats.empty() || !rules.own.start.empty() || !rules.own.growth.empty() ||
                          class_of(player) != nullptr;
  if (!has_growth || !player.place()) return;
  keeping_wounds(world, player, [&] {
    for (const std::string_view name : all_that_grows(rules)) grow_one(world, player, name);
  });
}

void set_class(World& world, Thing& player, const ClassDef& class_def) {
  keeping_wounds(world, player, [&] {
    CharacterRecord& record = world.ledger.edit_record(player);
    record.class_id = class_def.id;
    record.growth.clear();
    record.practiced.clear();
    record.practices_spent = 0;
    grow(world, player);
  });
}

void begin_run_as(World& world, Thing& player, const ClassDef& class_def) {
  while (!player.contents().empty()) destroy(world, *player.contents().back());
  world.ledger.edit(player).amount = 0;
  CharacterRecord& record = world.ledger.edit_record(player);
  static_cast<Achievements&>(record) = {.life = record.life};
  set_class(world, player, class_def);
  Body& body = world.ledger.edit_body(player);
  body = {.base_health = body.base_health, .leader = body.leader};
  body.health = max_health(player);
  body.mana = max_mana(player);
  world.emit(Earned{player.id, &class_def.effects});
}

Objection check(const World& world, const ChooseClass& choice) {
  if (is_in_run(choice.actor)) {
    const Run& run = *record_of(choice.actor).run;
    if (run.has_begun || run.depth > 1)
      return Refusal{
          worded<"class.settled_for_run", "You have set out, so your class is settled for this run.">()};
    return check_storage(world);
  }
  if (const ClassDef* class_def = class_of(choice.actor))
    return Refusal{worded<"class.settled", "Your class is {class}, and that is for life.">(class_def->name)};
  return check_storage(world);
}

void apply(World& world, const ChooseClass& choice) {
  if (is_in_run(choice.actor)) {
    world.emit(ClassChosen{choice.actor.id, &choice.class_def});
    return begin_run_as(world, choice.actor, choice.class_def);
  }
  // Their first class may have been renamed or removed.
  const bool has_had_a_kit = !record_of(choice.actor).class_id.empty();
  set_class(world, choice.actor, choice.class_def);

  world.emit(ClassChosen{choice.actor.id, &choice.class_def});
  if (!has_had_a_kit) world.emit(Earned{choice.actor.id, &choice.class_def.effects});
}

Objection check(const World& world, const Practice& practice) {
  const Thing& player = practice.actor;
  if (proficiency(player, *practice.spell) >= mastery_of(player))
    return Refusal{
        worded<"practice.mastered", "You know all that you can of {skill}.">(practice.spell->name)};
  if (practices_left(player) == 0)
    return Refusal{worded<"practice.none_left", "You have no practices left. A new {@level} brings more.">()};
  if (world.defs->rules.has_trainers && !has_trainer_at_hand(player))
    return Refusal{worded<"practice.no_trainer", "Nobody here can train you.">()};
  return check_storage(world);
}

void apply(World& world, const Practice& practice) {
  Thing& player = practice.actor;
  const int before = proficiency(player, *practice.spell);
  const std::int64_t gain = evaluate(world, *rules_of(practice.actor).own.practice,
                                     {.actor = &player, .skill = before}, player.place().level->combat_rng);
  const int after = std::min(before + std::max(bounded(gain), 1), mastery_of(player));
  CharacterRecord& record = world.ledger.edit_record(player);
  record.practiced[practice.spell->key] = after;
  ++record.practices_spent;
  world.emit(Practiced{player.id, practice.spell.get()});
}

}  // namespace riffle::world
