// What a player can learn of themselves, and the commands of tbaMUD's that Riffle has no use for.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/thing_view.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/appraisal.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

std::string heading_for(const Thing& player) {
  const ClassDef* class_def = class_of(player);
  const std::string& title = preferences_of(player).title;
  return fmt::format("{}{}{}, a level {} {}", name_of(player), title.empty() ? "" : " ", title,
                     level_of(player), class_def != nullptr ? class_def->name : "newcomer");
}

std::vector<std::string> states_of(const Thing& player) {
  constexpr int kTipsy = 10;
  std::vector<std::string> states{std::string{enum_name(position_of(player))}};
  if (stat(player, stats::kHunger) == 0) states.emplace_back("hungry");
  if (stat(player, stats::kThirst) == 0) states.emplace_back("thirsty");
  if (stat(player, stats::kDrunk) > kTipsy) states.emplace_back("drunk");
  for (const ActiveCondition& active : body_of(player).conditions) {
    const ConditionDef* condition = find_in(rules_of(player).conditions, active.id);
    if (condition != nullptr && std::ranges::count(states, condition->name) == 0)
      states.push_back(condition->name);
  }
  return states;
}

Result score(const Call& call) {
  const Thing& me = call.actor;
  const std::int64_t experience = record_of(me).experience;
  const std::int64_t to_go = experience_for_next_level(me) - experience;
  const bool can_rise = level_of(me) < call.world.defs->rules.own.top_level;
  Text text{heading_for(me) + (call.me().guest ? " (a guest, and not saved)" : ""), Color::bright_white};
  text.add(fmt::format("\nHealth: {}/{}   Mana: {}/{}   Moves: {}/{}", body_of(me).health, max_health(me),
                       body_of(me).mana, max_mana(me), moves_left(me), stat(me, stats::kMoves)));
  text.add(fmt::format("\nExperience: {}{}   Practices: {}", experience,
                       can_rise ? fmt::format(" ({} to the next level)", to_go) : "", practices_left(me)));
  text.add(fmt::format("\nGold: {}   Quest points: {}   Heft: {}/{}", me.amount(), career_of(me).quest_points,
                       load_of(me), strength(call.world, me)));
  text.add(fmt::format("\nArmor class: {}   Alignment: {} ({})\n{}",
                       evaluate_for(call.world, rules_in(call.world).armor_class, me),
                       stat(me, stats::kAlignment), alignment_of(me), abilities_of(me)));
  text.add(fmt::format("\nYou are {}.", listed(states_of(me))));
  if (class_of(me) == nullptr) text.add("\nYou have no class yet. To see them: class");
  return call.reply(std::move(text));
}

Result list_levels(const Call& call) {
  const auto& thresholds = call.world.defs->rules.thresholds;
  const auto own = thresholds.find(class_of(call.actor) != nullptr ? class_of(call.actor)->id : "");
  if (own == thresholds.end()) return refused("This game has no table of levels.");
  std::vector<Text> lines;
  for (const std::int64_t needed : own->second)
    lines.emplace_back(fmt::format("  Level {:>2}: {:>9}", lines.size() + 2, needed));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result choose_sex(const Call& call) {
  constexpr std::array<std::string_view, 3> kSexes{"neutral", "male", "female"};
  const std::string word = lowercase(call.args);
  const auto* chosen =
      std::ranges::find_if(kSexes, [&](std::string_view sex) { return sex.starts_with(word); });
  if (word.empty() || chosen == kSexes.end()) return wrong_usage();
  set_stat(call.world, call.actor, stats::kSex, chosen - kSexes.begin());
  return call.reply(fmt::format("The world will call you \"{}\".", pronoun_for(call.actor, Pronoun::he)));
}

Result whois(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose_player(call.world, call.args, true);
  return chosen ? call.reply(fmt::format("{}, is {}.", heading_for(chosen.one()),
                                         is_online(chosen.one()) && !is_unseen_staff(chosen.one(), call.actor)
                                             ? "in the game"
                                             : "away"))
                : refused(chosen.why_not);
}

Command answer_command(const std::string& name, const std::string& answer) {
  return query(name, name, answer, [answer](const Call& call) { return call.reply(answer); });
}

Result count_coins(const Call& call) {
  return call.reply(fmt::format("You have {} gold.", call.actor.amount()));
}

Result go(const Call& call) { return call.args.empty() ? count_coins(call) : as_usual(call, "go"); }

}  // namespace

std::vector<Command> status_commands() {
  return {
      query("score", "score", "See your health, experience, abilities and other numbers.", score),
      query("gold", "gold", "Count your coins.", count_coins),
      turn_command("go", "go EXIT", "Take an exit by its name. Alone, it is short for gold.", go),
      query("levels", "levels", "See the experience that each level takes.", list_levels),
      query("sex", "sex male | female | neutral", "Choose how the world speaks of you.", choose_sex),
      query("whois", "whois PLAYER", "See a player's level and class.", whois),
      query("whoami", "whoami", "See your name.",
            [](const Call& call) { return call.reply(heading_for(call.actor) + "."); }),
      answer_command("save", "There is no need: whatever you are told of has been saved."),
      answer_command("rent", "There is no rent here. You can quit anywhere, and keep all that you have."),
      answer_command("house",
                     "There are no houses here. You keep all that you carry, and a bank keeps gold."),
      answer_command("happyhour", "There are no happy hours here."),
      answer_command("version",
                     "This world runs on Riffle, by the rules of tbaMUD. For who made it: credits"),
      answer_command("autoexits", "The exits are always shown."),
      answer_command("autokey", "A door that you have the key to always unlocks as you open it."),
      answer_command("autodoor", "A door can always be named without its direction."),
      answer_command("automap", "To see the rooms that you know around you: map"),
      answer_command("compact", "No blank lines are added here."),
      answer_command("norepeat", "What you say is always shown back to you."),
      answer_command("clear", "Your own client clears its screen, often with Ctrl-L."),
  };
}

}  // namespace riffle::world::circle
