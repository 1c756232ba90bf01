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
#include "world/play/view/telling.hpp"
#include "world/play/view/thing_view.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/commands/who.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/appraisal.hpp"
#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"
#include "world/rulesets/circle/mechanics/titles.hpp"

namespace riffle::world::circle {
namespace {

std::vector<std::string> states_of(const Thing& player) {
  constexpr int kTipsy = 10;
  std::vector<std::string> states{position_in_words(player)};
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

std::string age_field(const World& world, const Thing& player) {
  if (rules_of(player).stat(kAge) == nullptr) return "";
  return worded<"circle.score.age", "Age: {age}{is_birthday|yes= (today is your birthday)}">(
      age_of(world, player), has_birthday(world, player));
}

std::string played_field(const World& world, const Thing& player) {
  constexpr std::int64_t kMinutesInAnHour = 60;
  const std::int64_t minutes = time_played(world, player).count / seconds(60).count;
  const std::int64_t hours = minutes / kMinutesInAnHour;
  return worded<
      "circle.score.played",
      "Played: {days|0=|one={days} day, |{days} days, }{hours} {hours|one=hour|hours} and {minutes} "
      "{minutes|one=minute|minutes}">(hours / kHoursInADay, hours % kHoursInADay, minutes % kMinutesInAnHour);
}

Result score(const Call& call) {
  const Thing& me = call.actor;
  const Body& body = body_of(me);
  Text text = worded_in<"circle.score.title", "{heading}{is_guest|yes= (a guest, and not saved)}">(
      Color::bright_white, heading_for(call.world, me, me), static_cast<bool>(call.me().guest));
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
  add_score_row(text, {age_field(call.world, me), played_field(call.world, me)});
  text.add("\n" + abilities_of(me));
  text.add("\n" + worded<"circle.score.states", "You are {states}.">(joined_by_and(states_of(me))));
  if (class_of(me) == nullptr)
    text.add("\n" + worded<"circle.class.none_yet", "You have no class yet. To see them: {!class}">());
  return call.reply(std::move(text));
}

/// One number is so many levels on either side of the player's own.
std::optional<LevelRange> levels_asked_for(const Call& call) {
  if (call.args.empty()) return LevelRange{};
  const std::optional<LevelRange> range = read_level_range(call.args);
  if (!range || call.args.find('-') != std::string_view::npos) return range;
  return LevelRange{level_of(call.actor) - range->least, level_of(call.actor) + range->least};
}

Result list_levels(const Call& call) {
  const std::optional<LevelRange> range = levels_asked_for(call);
  if (!range) return wrong_usage();
  const auto& thresholds = call.world.defs->rules.thresholds;
  const auto own = thresholds.find(class_of(call.actor) != nullptr ? class_of(call.actor)->id : "");
  if (own == thresholds.end())
    return refused(worded<"circle.levels.no_table", "This game has no table of levels.">());
  std::vector<Text> lines;
  for (std::size_t index = 0; index <= own->second.size(); ++index) {
    const int level = static_cast<int>(index) + 1;
    if (!range->contains(level)) continue;
    Text& line = lines.emplace_back("  " + worded<"circle.levels.entry", "{@Level} {level}: {experience}">(
                                               fmt::format("{:>2}", level),
                                               fmt::format("{:>9}", index > 0 ? own->second[index - 1] : 0)));
    if (const std::string_view title = title_at_level(call.world, call.actor, level); !title.empty())
      line.add("  ").add(title);
  }
  if (lines.empty()) return refused(worded<"circle.levels.none", "There is no such {@level}.">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result choose_sex(const Call& call) {
  constexpr std::array kSexes{word_list<"circle.sex.neutral", "neutral">,
                              word_list<"circle.sex.male", "male">, word_list<"circle.sex.female", "female">};
  const auto* chosen =
      std::ranges::find_if(kSexes, [&](WordList sex) { return abbreviates_one_of(call.args, sex); });
  if (chosen == kSexes.end()) return wrong_usage();
  const bool was_titled_by_level = has_title_of_level(call.world, call.actor);
  set_stat(call.world, call.actor, stats::kSex, chosen - kSexes.begin());
  if (was_titled_by_level) give_title(call.world, call.actor);
  return call.reply(worded<"circle.sex.chosen", "The world will call you \"{pronoun}\".">(
      pronoun_in_words(&call.actor, Pronoun::he)));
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
      query("levels", "levels [LEVEL-LEVEL | DISTANCE]",
            "See the {@experience} that each {@level} takes, and its title.", list_levels),
      query("sex", "sex male | female | neutral", "Choose how the world speaks of you.", choose_sex),
      answer_command(
          "save",
          wording<"circle.answers.save", "There is no need: whatever you are told of has been saved.">),
      answer_command(
          "version",
          wording<"circle.answers.version",
                  "This world runs on Riffle, by the rules of tbaMUD. For who made it: {!credits}">),
      answer_command("autokey", wording<"circle.answers.autokey",
                                        "A door that you have the key to always unlocks as you open it.">),
      answer_command("autodoor",
                     wording<"circle.answers.autodoor", "A door can always be named without its direction.">),
      answer_command("compact", wording<"circle.answers.compact", "No blank lines are added here.">),
      answer_command(
          "clear", wording<"circle.answers.clear", "Your own client clears its screen, often with Ctrl-L.">),
  };
}

}  // namespace riffle::world::circle
