#include "world/play/commands/command_table.hpp"

#include "world/play/commands/base_commands.hpp"

namespace riffle::world {
namespace {

using CommandsByWord = std::map<std::string_view, const Command*>;

CommandsByWord by_their_words(const std::vector<Command>& commands) {
  CommandsByWord found;
  for (const Command& command : commands) {
    found.emplace(command.name, &command);
    for (const std::string& alias : command.aliases) found.emplace(alias, &command);
  }
  return found;
}

}  // namespace

CommandTable::CommandTable(const std::vector<Command>& base, const Dialect& dialect)
    : own_(dialect.commands()) {
  for (Command& command : own_) {
    if (command.usage.empty()) command.usage = command.name;
  }
  const CommandsByWord of_dialect = by_their_words(own_);
  const CommandsByWord of_base = by_their_words(base);
  const auto add = [&](const Entry& entry) {
    if (by_word_.emplace(entry.word, in_order_.size()).second) in_order_.push_back(entry);
  };
  const auto add_of_base = [&](std::string_view word) {
    const Command* command = of_base.at(word);
    const auto replacement = of_dialect.find(command->name);
    const bool is_replaced = replacement != of_dialect.end();
    add({word, is_replaced ? replacement->second : command, is_replaced});
  };

  for (const auto& [word, means] : dialect.words())
    add({word, of_dialect.contains(means) ? of_dialect.at(means) : of_base.at(means), true});
  for (const auto& [word, command] : of_dialect) add({word, command, true});
  std::ranges::for_each(base_word_order(), add_of_base);
  for (const Command& command : base) {
    add_of_base(command.name);
    std::ranges::for_each(command.aliases, add_of_base);
  }
}

const CommandTable::Entry* CommandTable::whole(std::string_view word) const {
  const auto found = by_word_.find(word);
  return found != by_word_.end() ? &in_order_[found->second] : nullptr;
}

const CommandTable::Entry* CommandTable::abbreviated(std::string_view prefix, Role role) const {
  const auto found = std::ranges::find_if(in_order_, [&](const Entry& entry) {
    return entry.word.starts_with(prefix) && entry.command->role <= role && !entry.command->help.empty();
  });
  return !prefix.empty() && found != in_order_.end() ? &*found : nullptr;
}

}  // namespace riffle::world
