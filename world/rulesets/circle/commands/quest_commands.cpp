#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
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
  if (quests.empty()) return refused(worded<"circle.quest.no_giver", "Nobody here has a quest to give.">());
  if (const Quest* one = quest_numbered(quests, number)) return call.reply(details_of(*one));
  std::vector<Text> lines;
  for (const Quest* quest : quests) {
    const bool is_done = career_of(call.actor).quests_done.contains(quest->vnum);
    const std::string entry = worded<"circle.quest.entry", "{summary}{is_done|yes= (done)}">(
        quest->summary.empty() ? quest->name.str() : quest->summary, is_done);
    lines.emplace_back(fmt::format("{:>3}. {}", lines.size() + 1, entry));
  }
  lines.emplace_back(worded<"circle.quest.hint", "To go on: {!quest} list NUMBER, {!quest} join NUMBER">(),
                     Color::gray);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result join(const Call& call, std::string_view number) {
  const Quest* quest = quest_numbered(quests_at_hand(call), number);
  if (quest == nullptr)
    return refused(
        worded<"circle.quest.no_such",
               "No quest of that number is to be had here. To see those that are: {!quest} list">());
  if (const Objection objection = check_quest(call.world, call.actor, *quest)) return refused(objection->why);
  join_quest(call.world, call.actor, *quest);
  return took_turn();
}

Result show_progress(const Call& call, const Quest& quest) {
  const Career& career = career_of(call.actor);
  Text text = details_of(quest);
  if (quest.count > 1)
    text.add("\n" +
             worded<"circle.quest.progress", "{left} of {count} to go.">(career.quest_count, quest.count));
  if (career.quest_hours > 0)
    text.add("\n" + worded<"circle.quest.hours_left", "You have {hours} game {hours|one=hour|hours} left.">(
                        career.quest_hours));
  return call.reply(std::move(text));
}

Result show_history(const Call& call) {
  std::vector<std::string> names;
  for (const Vnum vnum : career_of(call.actor).quests_done) {
    if (const Quest* quest = index_of(call.world).quest(vnum)) names.push_back(quest->name);
  }
  return call.reply(
      names.empty() ? worded<"circle.quest.none_finished", "You have finished no quest.">()
                    : worded<"circle.quest.finished", "You have finished: {quests}.">(joined_by_and(names)));
}

Result quest(const Call& call) {
  const auto [word, rest] = first_word(call.args);
  if (abbreviates_one_of(word, word_list<"circle.quest.words.list", "list">)) return list_quests(call, rest);
  if (abbreviates_one_of(word, word_list<"circle.quest.words.history", "history">)) return show_history(call);
  if (abbreviates_one_of(word, word_list<"circle.quest.words.join", "join">)) return join(call, rest);
  const bool leaves = abbreviates_one_of(word, word_list<"circle.quest.words.leave", "leave">);
  const bool asks = abbreviates_one_of(word, word_list<"circle.quest.words.progress", "progress, status">);
  if (!leaves && !asks) return wrong_usage();
  const Quest* own = quest_of(call.world, call.actor);
  if (own == nullptr) return refused(worded<"circle.quest.none", "You have no quest.">());
  if (!leaves) return show_progress(call, *own);
  leave_quest(call.world, call.actor);
  return took_turn();
}

}  // namespace

std::vector<Command> quest_commands() {
  return {players_turn_command("quest", "quest list | join NUMBER | progress | leave | history",
                               "Take up a quest from a questmaster, one at a time.", quest)};
}

}  // namespace riffle::world::circle
