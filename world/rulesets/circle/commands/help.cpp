#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/commands/vocabulary.hpp"

namespace riffle::world::circle {
namespace {

Result list_commands(const Call& call) {
  std::vector<std::string_view> names;
  for (const Word& word : vocabulary()) {
    if (word.means.empty()) names.push_back(word.name);
  }
  std::ranges::sort(names);
  return call.reply(
      fmt::format("{}\nAlso: class, skills, color, ignore, newbie, password, and ! for your last line "
                  "again.\nTo learn more: help WORD. For gestures: socials",
                  fmt::join(names, " ")));
}

/// Null, unless it is the whole word of a listed command that the actor may give.
const Command* command_to_explain(const Call& call, std::string_view word) {
  const CommandTable::Entry* entry = call.commands.table_for(call.actor).whole(word);
  const bool is_listed =
      entry != nullptr && entry->command->role <= record_of(call.actor).role && !entry->command->help.empty();
  return is_listed ? entry->command : nullptr;
}

/// What this server does with a command comes first, and then what the world has to say of that word.
Result help(const Call& call) {
  const std::string word = lowercase(call.args);
  if (word.empty()) return list_commands(call);
  const Role role = record_of(call.actor).role;
  const Command* command = command_to_explain(call, word);
  const HelpTopic* topic = own_topic(call.world, word, role, command == nullptr);
  if (topic == nullptr) topic = own_topic(call.world, replaced(word, " ", "-"), role, command == nullptr);
  if (command == nullptr && topic == nullptr) return as_usual(call, "help");

  std::vector<Text> lines;
  if (command != nullptr)
    lines.emplace_back(
        fmt::format("Usage: {}\n{}{}", command->usage, command->help, topic != nullptr ? "\n" : ""),
        Color::bright_white);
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
