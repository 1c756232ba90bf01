#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "world/base/words.hpp"
#include "world/language/directions.hpp"
#include "world/language/language.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/declared_commands.hpp"
#include "world/play/commands/staff_help.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/commands/vocabulary.hpp"

namespace riffle::world::circle {
namespace {

/// What the game calls one of tbaMUD's commands. It is empty if the game has removed it.
std::string_view word_in_game(const Call& call, std::string_view english) {
  const CommandTable& table = call.commands.table_for(call.actor);
  const CommandTable::Entry* kept = table.whole(english);
  if (kept != nullptr && kept->is_listed && kept->english == english) return kept->written;

  // The word may be only an alias of the base's command.
  const Command* of_base =
      language().command_names.contains(english) ? nullptr : call.commands.named(english);
  const std::string_view name = of_base != nullptr ? std::string_view{of_base->name} : english;
  const std::string_view word = parse_direction(english) ? exit_name(english) : word_for_command(name);
  return table.whole(folded(word)) != nullptr ? word : "";
}

Result list_commands(const Call& call) {
  std::set<std::string_view> names;
  for (const Word& word : vocabulary()) {
    if (word.means.empty()) names.insert(word_in_game(call, word.name));
  }
  names.erase("");
  std::vector<std::string> others;
  for (const std::string_view name : {"class", "skills", "color", "ignore", "newbie", "password"}) {
    if (!language().removed_commands.contains(name)) others.emplace_back(word_for_command(name));
  }
  for (const DeclaredCommand& command : declared_commands_at_hand(call.world, call.actor)) {
    if (has_role(record_of(call.actor).role, command->role) && !command->help.empty())
      others.push_back(command->name);
  }
  std::vector<std::string> lines{
      fmt::format("{}", fmt::join(names, " ")),
      worded<"circle.help.also", "Also: {commands}, and ! for your last line again.">(
          joined_by_commas(others))};
  std::ranges::move(staff_command_list(call.commands, call.actor), std::back_inserter(lines));
  lines.push_back(worded<"circle.help.hint", "To learn more: {!help} WORD. For gestures: {!socials}">());
  return call.reply(fmt::format("{}", fmt::join(lines, "\n")));
}

/// The directions have no entries of their own in the catalog, and share one explanation.
std::string explanation_of(const Command& command) {
  if (!parse_direction(command.name)) return usage_line(usage_of(command)) + "\n" + help_of(command);
  return usage_line(exit_name(command.name)) + "\n" +
         worded<"circle.walk.help", "Walk that way. It costs {@moves}, more on rough ground.">();
}

/// Null, unless it is the whole word of a listed command that the actor may give.
const Command* command_to_explain(const Call& call, std::string_view word) {
  const CommandTable::Entry* entry = call.commands.table_for(call.actor).whole(word);
  const bool is_listed = entry != nullptr && has_role(record_of(call.actor).role, entry->command->role) &&
                         !entry->command->help.empty();
  return is_listed ? entry->command : nullptr;
}

/// The staff's command that a word such as "redit" or "redit-menu" is about. It may be null.
const Command* staff_command_behind(const Call& call, std::string_view word) {
  const std::string_view head = word.substr(0, word.find_first_of("- "));
  const Command* of_base = call.commands.typed_as(head);
  if (of_base != nullptr && of_base->role > Role::player &&
      has_role(record_of(call.actor).role, of_base->role))
    return of_base;
  const Command* command = command_to_explain(call, head);
  return command != nullptr && command->role > Role::player ? command : nullptr;
}

/// What this server does with a command comes first, and then what the world has to say of that word. The
/// world's pages on the staff's commands are left out, since they tell of tbaMUD's.
Result help(const Call& call) {
  const std::string word = folded(call.args);
  if (word.empty()) return list_commands(call);
  const Role role = record_of(call.actor).role;
  if (const Command* of_staff = staff_command_behind(call, word))
    return call.reply({explanation_of(*of_staff), Color::bright_white});
  const Command* command = command_to_explain(call, word);
  const HelpTopic* topic = own_topic(call.world, word, role, command == nullptr);
  if (topic == nullptr) topic = own_topic(call.world, replaced(word, " ", "-"), role, command == nullptr);
  if (command == nullptr && topic == nullptr) return as_usual(call, "help");

  std::vector<Text> lines;
  if (command != nullptr)
    lines.emplace_back(explanation_of(*command) + (topic != nullptr ? "\n" : ""), Color::bright_white);
  if (topic != nullptr && topic->role > Role::player)
    lines.emplace_back("This is the world's own page. For the commands that work here: wizhelp", Color::gray);
  if (topic != nullptr) std::ranges::move(lines_of_topic(topic->text), std::back_inserter(lines));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> help_commands() {
  return {
      query("help", "help [COMMAND | TOPIC]", "List the commands, or explain one.", help),
      query("commands", "commands", "List the commands.", list_commands),
  };
}

}  // namespace riffle::world::circle
