#include "world/play/commands/skills.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/measures.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

Result list_classes(const Call& call) {
  std::vector<Text> lines;
  for (const ClassDef* class_def : classes_open_to(call.actor))
    lines.push_back(std::move(
        Text{fmt::format("  {:<13} ", class_def->name), Color::bright_cyan}.append(class_def->description)));
  const ClassDef* own = class_of(call.actor);
  lines.emplace_back(
      own != nullptr
          ? worded<"class.yours", "Your class is {class}.">(own->name)
          : worded<"class.how_to_choose", "You have no class yet. To choose one, for life: {!class} NAME">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result choose_class(const Call& call) {
  const std::vector<const ClassDef*> class_defs = classes_open_to(call.actor);
  if (rules_of(call.actor).classes.empty())
    return refused(worded<"class.none_in_game", "This game has no classes.">());
  if (class_defs.empty())
    return refused(worded<"class.only_in_runs",
                          "There are no classes out here. You choose one at the start of a run.">());
  if (call.args.empty()) return list_classes(call);

  std::vector<Candidate> candidates;
  candidates.reserve(class_defs.size());
  for (const ClassDef* class_def : class_defs)
    candidates.push_back({class_def->name, keywords_of(class_def->name + " " + class_def->id)});
  const Selection chosen = select(
      call.args, candidates,
      {wording<"missing.class", "There is no class {words|empty=such thing|{words}}. To list them: {!class}">,
       Stakes::costly});
  if (!chosen) return refused(chosen.why_not);
  const ClassDef& class_def = *class_defs[chosen.one()];
  const std::string typed = folded(call.args);
  if (!is_in_run(call.actor) && typed != folded(class_def.id) && typed != folded(class_def.name))
    return refused(
        worded<"class.name_in_full", "A class is for life, so name it in full: {!class} {id}">(class_def.id));
  return call.attempt_freely(ChooseClass{call.actor, class_def});
}

std::string skill_line(const Call& call, const SpellDef& spell) {
  std::vector<std::string> facts;
  if (rules_of(call.actor).own.practice) facts.push_back(fmt::format("{}%", proficiency(call.actor, spell)));
  if (spell.cost > 0 && shows(Measure::mana))
    facts.push_back(worded<"skills.cost", "{cost} {@mana:cost}">(spell.cost));
  if (const Ticks left = cooldown_left(call.actor, spell); left.count > 0) {
    facts.push_back(worded<"skills.ready_in", "ready in {time}">(spelled_for(call.actor, left)));
  } else if (spell.cooldown) {
    facts.push_back(worded<"skills.once_in", "once in {time}">(spelled_for(call.actor, *spell.cooldown)));
  }
  const std::string command = spell.is_skill ? spell.shown_word() : line_for("cast", spell.name);
  return fmt::format("  {}{} {}", command, facts.empty() ? "" : fmt::format(" ({})", joined_by_commas(facts)),
                     spell.description);
}

std::vector<std::string> skills_to_come(const Call& call) {
  std::multimap<int, std::string> by_level;
  for (const auto& [id, spell] : rules_of(call.actor).skills) {
    const auto level = spell->classes.find(record_of(call.actor).class_id);
    if (level != spell->classes.end() && !knows(call.actor, *spell))
      by_level.emplace(level->second, spell->name);
  }
  std::vector<std::string> coming;
  for (const auto& [level, name] : by_level)
    coming.push_back(worded<"skills.at_level", "{skill} at {@level} {level}">(name, level));
  return coming;
}

Result list_skills(const Call& call) {
  const Rulebook& rules = rules_of(call.actor);
  std::vector<Text> lines;
  for (const auto& spell : known_spells(call.world, call.actor)) lines.emplace_back(skill_line(call, *spell));
  if (lines.empty()) lines.emplace_back(worded<"skills.none", "You have no skills yet.">());
  if (const auto coming = skills_to_come(call); !coming.empty())
    lines.emplace_back(worded<"skills.to_come", "To come: {skills}.">(joined_by_and(coming)), Color::gray);
  if (!classes_open_to(call.actor).empty() && class_of(call.actor) == nullptr) {
    lines.emplace_back(
        worded<"skills.class_would_help", "A class would bring you more. To see them: {!class}">());
  } else if (rules.own.practice) {
    lines.emplace_back(worded<"practice.left", "Practices left: {count}. To spend one: {!practice} SKILL">(
        practices_left(call.actor)));
  }
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result practice(const Call& call) {
  if (!rules_of(call.actor).own.practice)
    return refused(worded<"practice.not_needed", "In this game, skills need no practice.">());
  if (call.args.empty()) return list_skills(call);
  const auto spells = known_spells(call.world, call.actor);
  std::vector<Candidate> candidates;
  for (const auto& spell : spells) candidates.push_back({spell->name, keywords_of(spell->name)});
  const Selection chosen =
      select(call.args, candidates,
             {wording<"missing.skill",
                      "You have no skill {words|empty=such thing|{words}}. To list yours: {!skills}">,
              Stakes::costly});
  return chosen ? call.attempt(Practice{call.actor, spells[chosen.one()]}) : refused(chosen.why_not);
}

}  // namespace

Chosen choose_target_of(const Call& call, const SpellDef& spell, std::string_view whom) {
  return spell.range > 0 ? choose_foe(call.world, call.actor, whom) : choose_friend(call.actor, whom);
}

Result use_skill(const Call& call, const std::shared_ptr<const SpellDef>& spell, std::string_view whom) {
  if (spell->range == 0 && whom.empty()) return call.attempt(Cast{call.actor, spell});
  const Chosen target = choose_target_of(call, *spell, whom);
  if (!target) return refused(target.why_not);
  return call.attempt(Cast{call.actor, spell, &target.one() == &call.actor ? nullptr : &target.one()});
}

Result use_named_skill(const Call& call) {
  const auto [word, whom] = first_word(call.args);
  const std::shared_ptr<const SpellDef> skill = find_typed_skill(rules_of(call.actor), word);
  if (!skill) return wrong_usage();
  if (!knows(call.actor, *skill))
    return refused(worded<"skills.not_yours", "You do not have the skill {skill}. To list yours: {!skills}">(
        skill->name));
  return use_skill(call, skill, without_leading(whom, {small_word<"at">, small_word<"on">}));
}

std::vector<Command> skill_commands() {
  return {
      {.name = "class",
       .aliases = {"classes"},
       .usage = "class [NAME]",
       .help = "List the classes, where the game has any, or choose yours.",
       .run = choose_class},
      {.name = "skills",
       .help = "List your skills and spells, with what they cost and when they are ready.",
       .run = list_skills},
      {.name = "practice",
       .pace = Pace::turn,
       .usage = "practice [SKILL]",
       .help = "Spend a practice to get better at a skill. It may take a trainer.",
       .run = practice},
  };
}

}  // namespace riffle::world
