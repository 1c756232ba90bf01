#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"

namespace riffle::world::circle {
namespace {

/// Those of the monsters who are here.
std::vector<const Quest*> quests_at_hand(const Call& call) {
  const std::vector<Thing*> people = people_in(call.actor.place());
  std::vector<const Quest*> quests;
  for (const auto& [vnum, quest] : index_of(call.world).quests) {
    if (std::ranges::any_of(people, [&, quest = quest](const Thing* other) {
          return other->monster && vnum_of(*other) == quest->giver;
        }))
      quests.push_back(quest);
  }
  return quests;
}

const Quest* quest_numbered(const std::vector<const Quest*>& quests, std::string_view number) {
  const std::optional<std::int64_t> place = parse_count(number, std::ssize(quests));
  return place > 0 ? quests[static_cast<std::size_t>(*place - 1)] : nullptr;
}

Text details_of(const Quest& quest) {
  return std::move(Text{quest.name + "\n", Color::bright_cyan}.append(quest.briefing));
}

Result list_quests(const Call& call, std::string_view number) {
  const std::vector<const Quest*> quests = quests_at_hand(call);
  if (quests.empty()) return refused("Nobody here has a quest to give.");
  if (const Quest* one = quest_numbered(quests, number)) return call.reply(details_of(*one));
  std::vector<Text> lines;
  for (const Quest* quest : quests)
    lines.emplace_back(fmt::format("{:>3}. {}{}", lines.size() + 1,
                                   quest->summary.empty() ? quest->name : quest->summary,
                                   career_of(call.actor).quests_done.contains(quest->vnum) ? " (done)" : ""));
  lines.emplace_back("To go on: quest list NUMBER, quest join NUMBER", Color::gray);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result join(const Call& call, std::string_view number) {
  const Quest* quest = quest_numbered(quests_at_hand(call), number);
  if (quest == nullptr)
    return refused("No quest of that number is to be had here. To see those that are: quest list");
  if (const Objection objection = check_quest(call.world, call.actor, *quest)) return refused(objection->why);
  join_quest(call.world, call.actor, *quest);
  return took_turn();
}

Result show_progress(const Call& call, const Quest& quest) {
  const Career& career = career_of(call.actor);
  Text text = details_of(quest);
  if (quest.count > 1) text.add(fmt::format("\n{} of {} to go.", career.quest_count, quest.count));
  if (career.quest_hours > 0)
    text.add(fmt::format("\nYou have {} left.", counted(career.quest_hours, "game hour")));
  return call.reply(std::move(text));
}

Result show_history(const Call& call) {
  std::vector<std::string> names;
  for (const Vnum vnum : career_of(call.actor).quests_done) {
    if (const Quest* quest = index_of(call.world).quest(vnum)) names.push_back(quest->name);
  }
  return call.reply(names.empty() ? "You have finished no quest."
                                  : fmt::format("You have finished: {}.", listed(names)));
}

Result quest(const Call& call) {
  const auto [word, rest] = first_word(call.args);
  const auto is = [typed = lowercase(word)](std::string_view verb) {
    return !typed.empty() && verb.starts_with(typed);
  };
  if (is("list")) return list_quests(call, rest);
  if (is("history")) return show_history(call);
  if (is("join")) return join(call, rest);
  if (!is("leave") && !is("progress") && !is("status")) return wrong_usage();
  const Quest* own = quest_of(call.world, call.actor);
  if (own == nullptr) return refused("You have no quest.");
  if (!is("leave")) return show_progress(call, *own);
  leave_quest(call.world, call.actor);
  return took_turn();
}

}  // namespace

std::vector<Command> quest_commands() {
  return {players_turn_command("quest", "quest list | join NUMBER | progress | leave | history",
                               "Take up a quest from a questmaster, one at a time.", quest)};
}

}  // namespace riffle::world::circle
