#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/measures.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/helping.hpp"
#include "world/play/presence/presence.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/thing_view.hpp"

namespace riffle::world {
namespace {

/// What the game's own rules add to the score, a line each.
std::string traits_of(const Thing& player) {
  std::string lines;
  std::vector<std::string> stats;
  for (const StatDef& stat : rules_of(player).own.stats) {
    if (!stat.hidden) stats.push_back(fmt::format("{}: {}", stat.name, stat_of(player, stat)));
  }
  if (!stats.empty()) lines += fmt::format("\n{}", fmt::join(stats, "   "));
  if (const std::string lasting = lasting_conditions_of(player); !lasting.empty())
    lines += "\n" + worded<"score.conditions", "You are {conditions}.">(lasting);
  if (class_of(player) == nullptr && !classes_open_to(player).empty())
    lines += "\n" + worded<"class.none_yet", "You have no class yet. To see them: {!class}">();
  return lines;
}

Dice damage_of(const Thing& player) {
  const Thing* weapon = worn_in(player, Slot::weapon);
  Dice dice = dice_of_blows(player, weapon);
  dice.plus += boost_to(player, Stat::damage) + (weapon != nullptr ? weapon->state->enchantment : 0);
  return dice;
}

Text heading_of_score(const World& world, const Thing& player) {
  Text text{player.character->name, Color::bright_white};
  if (const ClassDef* class_def = class_of(player))
    text = worded_in<"score.name_and_class", "{name} the {class}">(Color::plain, text, class_def->name);
  if (const std::string title = runs().title_of_player(world, player); !title.empty() && !is_in_run(player))
    text.add(" " + title);
  if (shows(Measure::level))
    text = worded_in<"score.name_and_level", "{name}, {@level} {number}">(Color::plain, text,
                                                                          experience_level(player));
  if (player.character->guest)
    text = worded_in<"score.of_a_guest", "{heading} (a guest, and not saved)">(Color::plain, text);
  return text;
}

std::string experience_figure(const Thing& player) {
  const std::int64_t experience = record_of(player).experience;
  const std::int64_t next_level = experience_for_next_level(player);
  if (next_level <= experience) return worded<"score.experience", "{@Experience}: {amount}">(experience);
  return worded<"score.experience_toward_level", "{@Experience}: {amount}/{needed}">(experience, next_level);
}

/// Adds nothing if all of the figures are empty.
void add_row_of_score(Text& text, std::initializer_list<std::string_view> figures) {
  std::string_view gap = "\n";
  for (const std::string_view figure : figures) {
    if (!figure.empty()) text.add(std::exchange(gap, "   ")).add(figure);
  }
}

void write_score(Text& text, const World& world, const Thing& player) {
  const Character& me = character_of(player);
  const auto if_shown = [](Measure measure, std::string_view figure) { return shows(measure) ? figure : ""; };
  text.append(heading_of_score(world, player));
  add_row_of_score(
      text, {if_shown(Measure::health, worded<"score.health", "{@Health}: {amount}/{most}">(
                                           body_of(player).health, max_health(player))),
             if_shown(Measure::mana, worded<"score.mana", "{@Mana}: {amount}/{most}">(body_of(player).mana,
                                                                                      max_mana(player))),
             if_shown(Measure::gold, worded<"score.gold", "{@Gold}: {amount}">(player.amount()))});
  add_row_of_score(text,
                   {if_shown(Measure::experience, experience_figure(player)),
                    worded<"score.kills", "Kills: {count}">(me.record->earlier_kills + me.record->life.kills),
                    worded<"score.turns", "Turns: {count}">(me.journey->turns)});
  add_row_of_score(
      text,
      {if_shown(Measure::damage, worded<"score.damage", "{@Damage}: {dice}">(spelled(damage_of(player)))),
       if_shown(Measure::hittability,
                worded<"score.hittability", "{@Hittability}: {amount}">(hittability(world, player))),
       if_shown(Measure::heft,
                worded<"score.heft", "{@Heft}: {amount}/{most}">(load_of(player), strength(world, player)))});
  text.add(traits_of(player));
}

Result score(const Call& call) {
  const auto write = [&](Text& text) { write_score(text, call.world, call.actor); };
  send(call.world, call.actor, Prose{SharedText::written(write)});
  return done();
}

Result more(const Call& call) {
  Visit& visit = call.visit();
  if (!call.args.empty() && !small_word<"q">.has(call.args)) return wrong_usage();
  if (!call.args.empty()) {
    visit.screen.more.clear();
  } else if (!visit.screen.more.empty()) {
    tell_pages(call.world, call.actor, std::exchange(visit.screen.more, {}));
  } else if (visit.watching != nullptr) {
    start_show(call.world, *visit.watching);
  }
  return done();
}

Result quit(const Call& call) {
  if (is_under_attack(call.world, call.actor))
    return refused(
        worded<"quit.in_a_fight", "You cannot quit in a fight. Get clear, and let three turns pass.">());
  dismiss(call.world, call.actor,
          call.me().guest ? worded<"quit.farewell_to_guest",
                                   "Goodbye. Guests are not saved, so make a character next time.">()
                          : worded<"quit.farewell", "Goodbye. All is kept for your return.">());
  return done();
}

/// A script may send its login line twice. It has a password in it.
Command login_line(const std::string& name) {
  return {.name = name, .secret_after = 1, .usage = name + " NAME PASSWORD", .run = [](const Call& call) {
            note_untaken(call.world, &call.actor, call.args);
            return refused(worded<"quit.already_in_game",
                                  "You are in the game already. To be someone else, {!quit} first.">());
          }};
}

}  // namespace

std::vector<Command> self_commands() {
  return {
      {.name = "score", .aliases = {"sc"}, .help = "See your numbers, and how you are faring.", .run = score},
      {.name = "help",
       .aliases = {"?", "commands"},
       .usage = "help [COMMAND | TOPIC]",
       .help = "List the commands, or explain one.",
       .order = give_help},
      {.name = "more",
       .usage = "more [q]",
       .help = "Show the next page, or start what you are watching. Enter alone does the same, and q skips "
               "the pages that are left.",
       .run = more},
      {.name = "quit",
       .in_full = true,
       .help = "Leave the game. You keep all that you have, and come back where you were.",
       .run = quit},
      login_line("connect"),
      login_line("create"),
  };
}

}  // namespace riffle::world
