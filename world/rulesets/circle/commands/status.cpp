// What a player can learn of themselves, and the commands of tbaMUD's that Riffle has no use for.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/thing_view.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/appraisal.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"

namespace riffle::world::circle {
namespace {

std::string heading_for(const Thing& player) {
  const ClassDef* class_def = class_of(player);
  const std::string& title = preferences_of(player).title;
  const std::string name = title.empty() ? name_of(player) : name_of(player) + " " + title;
  const std::string class_name =
      class_def != nullptr ? class_def->name : worded<"circle.score.no_class", "newcomer">();
  if (!shows(Measure::level))
    return worded<"circle.score.heading_without_level", "{name}, {class}">(name, class_name);
  return worded<"circle.score.heading", "{name}, a {@level} {level} {class}">(name, level_of(player),
                                                                              class_name);
}

std::vector<std::string> states_of(const Thing& player) {
  constexpr int kTipsy = 10;
  std::vector<std::string> states{position_name(position_of(player))};
  if (stat(player, stats::kHunger) == 0) states.emplace_back(worded<"circle.states.hungry", "hungry">());
  if (stat(player, stats::kThirst) == 0) states.emplace_back(worded<"circle.states.thirsty", "thirsty">());
  if (stat(player, stats::kDrunk) > kTipsy) states.emplace_back(worded<"circle.states.drunk", "drunk">());
  for (const ActiveCondition& active : body_of(player).conditions) {
    const ConditionDef* condition = find_in(rules_of(player).conditions, active.id);
    if (condition != nullptr && std::ranges::count(states, condition->name) == 0)
      states.push_back(condition->name);
  }
  return states;
}

/// Adds a line of the fields that are not empty, if there are any.
void add_score_row(Text& text, std::vector<std::string> fields) {
  std::erase(fields, "");
  if (!fields.empty()) text.add(fmt::format("\n{}", fmt::join(fields, "   ")));
}

std::string experience_field(const World& world, const Thing& player) {
  const std::int64_t experience = record_of(player).experience;
  const bool can_rise = shows(Measure::level) && level_of(player) < world.defs->rules.own.top_level;
  if (!can_rise) return worded<"circle.score.experience", "{@Experience}: {experience}">(experience);
  return worded<"circle.score.experience_to_go",
                "{@Experience}: {experience} ({to_go} to the next {@level})">(
      experience, experience_for_next_level(player) - experience);
}

Result score(const Call& call) {
  const Thing& me = call.actor;
  const Body& body = body_of(me);
  Text text = worded_in<"circle.score.title", "{heading}{is_guest|yes= (a guest, and not saved)}">(
      Color::bright_white, heading_for(me), static_cast<bool>(call.me().guest));
  add_score_row(text, {if_shown(Measure::health, worded<"circle.score.health", "{@Health}: {health}/{most}">(
                                                     body.health, max_health(me))),
                       if_shown(Measure::mana, worded<"circle.score.mana", "{@Mana}: {mana}/{most}">(
                                                   body.mana, max_mana(me))),
                       if_shown(Measure::moves, worded<"circle.score.moves", "{@Moves}: {moves}/{most}">(
                                                    moves_left(me), stat(me, stats::kMoves)))});
  add_score_row(text, {if_shown(Measure::experience, experience_field(call.world, me)),
                       worded<"circle.score.practices", "Practices: {count}">(practices_left(me))});
  add_score_row(text,
                {if_shown(Measure::gold, worded<"circle.score.gold", "{@Gold}: {amount}">(me.amount())),
                 worded<"circle.score.quest_points", "Quest points: {points}">(career_of(me).quest_points),
                 if_shown(Measure::heft, worded<"circle.score.heft", "{@Heft}: {load}/{most}">(
                                             load_of(me), strength(call.world, me)))});
  const int armor_class = evaluate_for(call.world, rules_in(call.world).armor_class, me);
  add_score_row(text, {if_shown(Measure::armor,
                                worded<"circle.score.armor_class", "{@Armor} class: {armor}">(armor_class)),
                       worded<"circle.score.alignment", "Alignment: {number} ({alignment})">(
                           stat(me, stats::kAlignment), alignment_name(alignment_of(me)))});
  text.add("\n" + abilities_of(me));
  text.add("\n" + worded<"circle.score.states", "You are {states}.">(joined_by_and(states_of(me))));
  if (class_of(me) == nullptr)
    text.add("\n" + worded<"circle.class.none_yet", "You have no class yet. To see them: {!class}">());
  return call.reply(std::move(text));
}

Result list_levels(const Call& call) {
  const auto& thresholds = call.world.defs->rules.thresholds;
  const auto own = thresholds.find(class_of(call.actor) != nullptr ? class_of(call.actor)->id : "");
  if (own == thresholds.end())
    return refused(worded<"circle.levels.no_table", "This game has no table of levels.">());
  std::vector<Text> lines;
  for (const std::int64_t needed : own->second)
    lines.emplace_back("  " + worded<"circle.levels.entry", "{@Level} {level}: {experience}">(
                                  fmt::format("{:>2}", lines.size() + 2), fmt::format("{:>9}", needed)));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result choose_sex(const Call& call) {
  constexpr std::array kSexes{word_list<"circle.sex.neutral", "neutral">,
                              word_list<"circle.sex.male", "male">, word_list<"circle.sex.female", "female">};
  const auto* chosen =
      std::ranges::find_if(kSexes, [&](WordList sex) { return abbreviates_one_of(call.args, sex); });
  if (chosen == kSexes.end()) return wrong_usage();
  set_stat(call.world, call.actor, stats::kSex, chosen - kSexes.begin());
  return call.reply(worded<"circle.sex.chosen", "The world will call you \"{pronoun}\".">(
      pronoun_in_words(&call.actor, Pronoun::he)));
}

Result whois(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose_player(call.world, call.args, true);
  if (!chosen) return refused(chosen.why_not);
  const bool is_here = is_online(chosen.one()) && !is_unseen_staff(chosen.one(), call.actor);
  return call.reply(worded<"circle.whois.answer", "{heading}, is {is_here|yes=in the game|away}.">(
      heading_for(chosen.one()), is_here));
}

Command answer_command(const std::string& name, Wording answer) {
  return query(name, name, std::string{answer.entry->english},
               [answer](const Call& call) { return call.reply(answer()); });
}

Result count_coins(const Call& call) {
  return call.reply(worded<"circle.gold.count", "You have {amount} {@gold:amount}.">(call.actor.amount()));
}

Result go(const Call& call) { return call.args.empty() ? count_coins(call) : as_usual(call, "go"); }

}  // namespace

std::vector<Command> status_commands() {
  return {
      query("score", "score", "See your abilities and your other numbers.", score),
      query("gold", "gold", "Count your coins.", count_coins),
      turn_command("go", "go EXIT", "Take an exit by its name. Alone, it is short for {!gold}.", go),
      query("levels", "levels", "See the {@experience} that each {@level} takes.", list_levels),
      query("sex", "sex male | female | neutral", "Choose how the world speaks of you.", choose_sex),
      query("whois", "whois PLAYER", "See a player's {@level} and class.", whois),
      query("whoami", "whoami", "See your name.",
            [](const Call& call) {
              return call.reply(worded<"circle.whoami.answer", "{heading}.">(heading_for(call.actor)));
            }),
      answer_command(
          "save",
          wording<"circle.answers.save", "There is no need: whatever you are told of has been saved.">),
      answer_command("happyhour", wording<"circle.answers.happyhour", "There are no happy hours here.">),
      answer_command(
          "version",
          wording<"circle.answers.version",
                  "This world runs on Riffle, by the rules of tbaMUD. For who made it: {!credits}">),
      answer_command("autoexits", wording<"circle.answers.autoexits", "The exits are always shown.">),
      answer_command("autokey", wording<"circle.answers.autokey",
                                        "A door that you have the key to always unlocks as you open it.">),
      answer_command("autodoor",
                     wording<"circle.answers.autodoor", "A door can always be named without its direction.">),
      answer_command("automap",
                     wording<"circle.answers.automap", "To see the rooms that you know around you: {!map}">),
      answer_command("compact", wording<"circle.answers.compact", "No blank lines are added here.">),
      answer_command("norepeat",
                     wording<"circle.answers.norepeat", "What you say is always shown back to you.">),
      answer_command(
          "clear", wording<"circle.answers.clear", "Your own client clears its screen, often with Ctrl-L.">),
  };
}

}  // namespace riffle::world::circle
