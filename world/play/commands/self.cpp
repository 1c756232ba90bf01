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
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/grammar/ways.hpp"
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
    lines += fmt::format("\nYou are {}.", lasting);
  if (class_of(player) == nullptr && !classes_open_to(player).empty())
    lines += "\nYou have no class yet. To see them: class";
  return lines;
}

Dice damage_of(const Thing& player) {
  const Thing* weapon = worn_in(player, Slot::weapon);
  Dice dice = weapon != nullptr ? weapon->item->damage.value_or(exactly(1)) : exactly(1);
  dice.plus += boost_to(player, Stat::damage) + (weapon != nullptr ? weapon->state->enchantment : 0);
  return dice;
}

Result score(const Call& call) {
  const Thing& body = call.actor;
  const Character& me = call.me();
  const int level = experience_level(body);
  const std::int64_t next_level = experience_for_next_level(body);
  Text text{me.name, Color::bright_white};
  if (const ClassDef* class_def = class_of(body)) text.add(" the " + class_def->name);
  if (const std::string title = runs().title_of_player(call.world, body); !title.empty() && !is_in_run(body))
    text.add(" " + title);
  return call.reply(std::move(
      text.add(fmt::format(", level {}{}\nHealth: {}/{}   Mana: {}/{}   Gold: {}\nExperience: {}{}   Kills: "
                           "{}   Turns: {}\nDamage: {}   Hittability: {}   Heft: {}/{}",
                           level, me.guest ? " (a guest, and not saved)" : "", body.creature->body->health,
                           max_health(body), body.creature->body->mana, max_mana(body), body.amount(),
                           me.record->experience,
                           next_level > me.record->experience ? fmt::format("/{}", next_level) : "",
                           me.record->earlier_kills + me.record->life.kills, me.journey->turns,
                           spelled(damage_of(body)), hittability(call.world, body), load_of(body),
                           strength(call.world, body)))
          .add(traits_of(body))));
}

/// A listed command that the ruleset has and the base has not. Null if the word is no such thing.
const Command* command_of_ruleset(const Order& order, Role role, std::string_view word) {
  if (order.by == nullptr || order.commands.named(word) != nullptr) return nullptr;
  const CommandTable::Entry* entry = order.commands.table_for(*order.by).whole(word);
  return entry != nullptr && entry->command->role <= role && !entry->command->help.empty() ? entry->command
                                                                                           : nullptr;
}

std::vector<std::string_view> words_of_ruleset(const Order& order, Role role) {
  std::vector<std::string_view> words;
  if (order.by == nullptr) return words;
  for (const CommandTable::Entry& entry : order.commands.table_for(*order.by).entries()) {
    if (command_of_ruleset(order, role, entry.word) != nullptr) words.push_back(entry.word);
  }
  return words;
}

std::vector<std::string> command_list(const Order& order, Role role) {
  std::vector<std::pair<std::string_view, std::string>> subjects;
  for (const Command& command : order.commands.all()) {
    if (command.role > role || command.help.empty() || (order.by == nullptr && !command.order)) continue;
    auto subject =
        std::ranges::find(subjects, command.subject, [](const auto& entry) { return entry.first; });
    if (subject == subjects.end()) subject = subjects.emplace(subjects.end(), command.subject, "");
    subject->second += " " + command.name;
  }
  std::vector<std::string> lines;
  lines.reserve(subjects.size() + 2);
  for (const auto& [subject, names] : subjects)
    lines.push_back(fmt::format("  {:<11}{}", std::string{subject} + ":", names));
  if (const std::vector<std::string_view> words = words_of_ruleset(order, role); !words.empty())
    lines.push_back(fmt::format("  {:<11} {}", "This game:", fmt::join(words, " ")));
  std::vector<std::string> topics;
  for (const auto& [name, text] : order.world.settings.texts.help_topics) topics.push_back(name);
  std::vector<std::string> socials;
  for (const auto& [id, social] : order.world.defs->rules.socials) socials.push_back(id);
  if (!socials.empty() && order.by != nullptr)
    lines.push_back(fmt::format("  {:<11} {}", "Gestures:", fmt::join(socials, " ")));
  if (!topics.empty() && order.by != nullptr)
    lines.push_back(fmt::format("  {:<11} {}", "Topics:", fmt::join(topics, " ")));
  lines.emplace_back("Type help and one of these words to learn more.");
  return lines;
}

/// A direction or an exit is no command of its own, but a player takes it for one.
bool names_a_way(const Order& order, const std::string& word) {
  if (order.commands.named(word) != nullptr || order.world.settings.texts.help_topics.contains(word))
    return false;
  return parse_direction(word) || word == "<" || word == ">" ||
         (order.by != nullptr && choose_way(order.by->place(), word).is_exact);
}

/// Explains a command of the ruleset's, a skill or a social. It is empty for any other word, and for a base
/// command or a topic.
std::vector<std::string> help_from_rules(const Order& order, Role role, const std::string& word) {
  const Command* known = order.commands.named(word);
  if ((known != nullptr && known->role <= role) || order.world.settings.texts.help_topics.contains(word))
    return {};
  if (const Command* own = command_of_ruleset(order, role, word)) return {"Usage: " + own->usage, own->help};
  const Rulebook& rules = order.by != nullptr ? rules_of(*order.by) : order.world.defs->rules;
  if (const SpellDef* skill = find_in(rules.skills, word); skill != nullptr && skill->is_skill)
    return {fmt::format("Usage: {} [SOMEONE]", word),
            skill->description.empty() ? "A skill." : skill->description};
  if (rules.socials.contains(word))
    return {fmt::format("Usage: {} [SOMEONE]", word), "A gesture, for those who can see you."};
  return {};
}

/// One of the zone files' own. An abbreviation of a command comes before an abbreviation of one.
bool show_own_topic(const Order& order, Role role, const std::string& word) {
  const bool allows_prefix = order.commands.meant_by(word, role) == nullptr &&
                             !order.world.settings.texts.help_topics.contains(word);
  const HelpTopic* topic = own_topic(order.world, word, role, allows_prefix);
  if (topic == nullptr || order.by == nullptr) return false;
  order.report({});
  tell_pages(order.world, *order.by, lines_of_topic(topic->text));
  return true;
}

void help(const Order& order) {
  const Role role = order.by != nullptr ? order.by->character->record->role : Role::admin;
  std::string word = lowercase(order.args);
  if (word.empty()) return order.report(command_list(order, role));
  if (const std::vector<std::string> lines = help_from_rules(order, role, word); !lines.empty())
    return order.report(lines);
  if (order.commands.named(word) == nullptr && show_own_topic(order, role, word)) return;
  if (names_a_way(order, word)) word = "go";
  const auto& topics = order.world.settings.texts.help_topics;
  std::vector<std::string_view> topic_names;
  for (const auto& [name, text] : topics) topic_names.emplace_back(name);
  const Intent intent = order.commands.find(word, role, topic_names);
  const Command* command = intent.command;
  const auto topic = topics.lower_bound(word);
  if (topic != topics.end() &&
      (topic->first == word || (command == nullptr && topic->first.starts_with(word))) &&
      order.by != nullptr) {
    order.report({});
    return tell_pages(order.world, *order.by, lines_of_topic(topic->second));
  }
  if (command == nullptr) return order.refuse(intent.objection);
  std::vector<std::string> lines{"Usage: " + command->usage,
                                 command->help.empty() ? "It is for logging in." : command->help};
  if (!command->aliases.empty()) lines.push_back(fmt::format("Also: {}.", fmt::join(command->aliases, ", ")));
  order.report(std::move(lines));
}

Result more(const Call& call) {
  Visit& visit = call.visit();
  if (!call.args.empty() && lowercase(call.args) != "q") return wrong_usage();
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
    return refused("You cannot quit in a fight. Get clear, and let three turns pass.");
  dismiss(call.world, call.actor,
          call.me().guest ? "Goodbye. Guests are not saved, so make a character next time."
                          : "Goodbye. All is kept for your return.");
  return done();
}

/// A script may send its login line twice. It has a password in it.
Command login_line(const std::string& name) {
  return {.name = name, .secret_after = 1, .usage = name + " NAME PASSWORD", .run = [](const Call&) {
            return refused("You are in the game already. To be someone else, quit first.");
          }};
}

}  // namespace

std::vector<Command> self_commands() {
  return {
      {.name = "score",
       .aliases = {"sc"},
       .help = "See your health, gold, experience and other numbers.",
       .run = score},
      {.name = "help",
       .aliases = {"?", "commands"},
       .usage = "help [COMMAND | TOPIC]",
       .help = "List the commands, or explain one.",
       .order = help},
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
