
#include "world/base/words.hpp"
#include "world/engine/rules/quests.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/selection.hpp"
#include "world/play/view/quest_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void add_quest_lines(const Call& call, const QuestDef& quest, std::vector<Text>& lines) {
  lines.emplace_back(quest.name, Color::bright_yellow);
  if (!quest.description.empty()) lines.push_back(std::move(Text{"  "}.append(quest.description)));
  const StepDef* current = current_step(call.actor, quest);
  for (const StepDef& step : quest.steps) {
    const std::string line = step_line(call.world, call.actor, quest, step);
    if (&step == current) return lines.push_back("  " + worded<"quests.step_now", "Now: {step}">(line));
    lines.emplace_back("  " + worded<"quests.step_done", "Done: {step}">(line), Color::gray);
  }
}

Result show_log(const Call& call) {
  std::vector<Text> lines;
  for (const auto& quest : quests_under_way(call.world, call.actor)) add_quest_lines(call, *quest, lines);
  if (lines.empty())
    lines.emplace_back(
        worded<"quests.none", "You are on no quest. People may have one for you, if you {!talk} to them.">());

  std::vector<std::string> finished;
  for (const auto& [key, progress] : record_of(call.actor).quests) {
    const auto quest = call.world.defs->quest(key);
    if (!quest || progress.times_finished == 0) continue;
    finished.push_back(progress.times_finished == 1
                           ? quest->name
                           : worded<"quests.times_finished", "{quest} ({count} times)">(
                                 quest->name, progress.times_finished));
  }
  if (!finished.empty())
    lines.emplace_back(worded<"quests.all_finished", "Finished: {quests}.">(joined_by_and(finished)),
                       Color::green);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result quests(const Call& call) {
  if (call.args.empty()) return show_log(call);
  const auto [verb, name] = first_word(call.args);
  if (!small_word<"abandon">.has(verb) || name.empty()) return wrong_usage();

  const auto under_way = quests_under_way(call.world, call.actor);
  std::vector<Candidate> candidates;
  for (const auto& quest : under_way) candidates.push_back({quest->name, keywords_of(quest->name)});
  const Selection chosen = select(
      name, candidates,
      {wording<"missing.quest", "You are on no quest {words|empty=such thing|{words}}.">, Stakes::costly});
  if (!chosen) return refused(chosen.why_not);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  abandon_quest(call.world, call.actor, *under_way[chosen.one()]);
  return call.reply(worded<"quests.abandoned", "You abandon {quest}.">(under_way[chosen.one()]->name));
}

Result tell_time(const Call& call) {
  const int hour = hour_of_day(call.world);
  const bool is_day = kDaytime.contains(hour);
  const auto day = day_number(call.world);
  if (is_day)
    return call.reply(
        worded<"time.by_day", "It is {hour}:00 on day {day}. Night falls at {dusk}:00.">(hour, day, kDusk));
  return call.reply(
      worded<"time.by_night", "It is {hour}:00 on day {day}. It is night, and the sun rises at {dawn}:00.">(
          hour, day, kDawn));
}

}  // namespace

std::vector<Command> questing_commands() {
  return {
      {.name = "quests",
       .aliases = {"quest"},
       .usage = "quests [abandon QUEST]",
       .help = "See your quests and how far you have got, or give one up.",
       .run = quests},
      {.name = "time", .help = "See the hour of the game's day.", .run = tell_time},
  };
}

}  // namespace riffle::world
