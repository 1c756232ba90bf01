#include "world/play/commands/intents.hpp"

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

Role role_of(const Thing& actor) { return actor.is_player() ? record_of(actor).role : Role::player; }

bool has_secrets(const Command& command) { return command.secret_after || command.quotes_commands; }

bool is_reserved(const Command& command, Role role) {
  return has_role(role, command.role) &&
         (command.in_full || command.role > Role::player || has_secrets(command));
}

Intent asking_for_all_of(std::string_view word) {
  return {.objection = worded<"command.type_in_full", "Type \"{word}\" in full, if you mean it.">(word)};
}

Intent no_such_command(const CommandTable& table, std::string_view word, Role role,
                       std::vector<std::string_view> other_words) {
  for (const CommandTable::Entry& entry : table.entries()) {
    const bool is_worth_suggesting =
        entry.is_listed && entry.is_offered && !entry.command->help.empty() && entry.word.size() > 1;
    if (is_worth_suggesting && has_role(role, entry.command->role)) other_words.push_back(entry.written);
  }
  if (const auto near = nearest(word, other_words))
    return {.objection =
                worded<"command.unknown_with_guess", "There is no command {word}. Did you mean \"{guess}\"?">(
                    in_quotes(word), *near)};
  return {.objection = worded<"command.unknown", "There is no command {word}. Type {!help} for a list.">(
              in_quotes(word))};
}

const Command* command_in(const CommandTable& table, std::string_view word) {
  const CommandTable::Entry* entry = table.whole(word);
  return entry != nullptr ? entry->command : nullptr;
}

std::vector<std::string> spelled_out(const Intent& intent) {
  if (intent.command == nullptr || intent.command->name.empty()) return {};
  std::vector<std::string> lines{intent.command->name + " " + intent.args};
  for (const std::string& alias : intent.command->aliases) lines.push_back(alias + " " + intent.args);
  if (const auto own = language().command_names.find(intent.command->name);
      own != language().command_names.end()) {
    for (const std::string& word : own->second.words) lines.push_back(word + " " + intent.args);
  }
  return lines;
}

}  // namespace riffle::world
