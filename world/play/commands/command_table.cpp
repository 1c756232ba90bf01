#include "world/play/commands/command_table.hpp"

#include "world/base/words.hpp"
#include "world/language/directions.hpp"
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

using NamesByCommand = std::map<std::string_view, CommandNames>;

/// Of the commands that the game has, and calls by other words than their own.
NamesByCommand names_in_game(const CommandTable& stock, const Language& language) {
  NamesByCommand names;
  for (const CommandTable::Entry& entry : stock.entries()) {
    const std::string& name = entry.command->name;
    if (language.removed_commands.contains(name)) continue;
    if (const auto own = language.command_names.find(name); own != language.command_names.end()) {
      names.emplace(name, own->second);
    } else if (const std::optional<Direction> side = parse_direction(name)) {
      const std::string& word = language.word_lists.at(words_for(*side).entry).own.front();
      if (word != name) names.emplace(name, CommandNames{{word}, true});
    }
  }
  return names;
}

/// Which command gets each of those words. A name that the game gave comes before a translation, and the word
/// that is shown for a command comes before another's spare word.
ByName<std::string_view> owners_of_words(const NamesByCommand& names) {
  ByName<std::string_view> owners;
  for (const bool is_translation : {false, true}) {
    for (const auto& [name, own] : names) {
      if (own.keeps_english == is_translation) owners.emplace(folded(own.words.front()), name);
    }
    for (const auto& [name, own] : names) {
      if (own.keeps_english != is_translation) continue;
      for (const std::string& word : own.words) owners.emplace(folded(word), name);
    }
  }
  return owners;
}

}  // namespace

CommandTable::CommandTable(const std::vector<Command>& base, const Dialect& dialect, std::string_view layer)
    : own_(dialect.commands()) {
  for (Command& command : own_) {
    if (command.usage.empty()) command.usage = command.name;
    command.layer = layer;
  }
  const CommandsByWord of_dialect = by_their_words(own_);
  const CommandsByWord of_base = by_their_words(base);

  const auto add_of_base = [&](std::string_view word) {
    const Command* command = of_base.at(word);
    const auto replacement = of_dialect.find(command->name);
    const bool is_replaced = replacement != of_dialect.end();
    add({word, is_replaced ? replacement->second : command, is_replaced});
  };

  for (const auto& [word, means] : dialect.words()) {
    const CommandsByWord& owner = of_dialect.contains(means) ? of_dialect : of_base;
    // A world that has no server lacks the server's commands.
    if (const auto meant = owner.find(means); meant != owner.end()) add({word, meant->second, true});
  }
  for (const auto& [word, command] : of_dialect) add({word, command, true});
  std::ranges::for_each(base_word_order(), add_of_base);
  for (const Command& command : base) {
    add_of_base(command.name);
    std::ranges::for_each(command.aliases, add_of_base);
  }
}

CommandTable::CommandTable(const CommandTable& stock, const Language& language,
                           const std::set<std::string_view>& unused) {
  const NamesByCommand names = names_in_game(stock, language);
  const ByName<std::string_view> owners = owners_of_words(names);
  const auto add_own_word = [&](Entry entry, const std::string& word) {
    const std::string key = folded(word);
    if (owners.at(key) != entry.command->name || by_word_.contains(key)) return;
    entry.word = own_words_.emplace_back(key);
    entry.written = own_words_.emplace_back(word);
    if (entry.english != key) entry.english = entry.command->name;
    add(entry);
  };

  // The word that is shown takes the command's first place, and an English word that is kept keeps its own.
  for (const Entry& entry : stock.entries()) {
    if (const auto own = names.find(entry.command->name); own != names.end()) {
      for (const std::string& word : own->second.words) {
        if (word == own->second.words.front() || word == entry.word) add_own_word(entry, word);
      }
    } else if (!owners.contains(entry.word) && !language.removed_commands.contains(entry.command->name)) {
      add(entry);
    }
  }
  for (Entry entry : stock.entries()) {
    const auto own = names.find(entry.command->name);
    if (own == names.end()) continue;
    for (const std::string& word : own->second.words) add_own_word(entry, word);
    entry.is_listed = false;
    if (own->second.keeps_english && !owners.contains(entry.word)) add(entry);
  }
  for (Entry& entry : in_order_)
    entry.is_offered = entry.is_of_dialect || !unused.contains(entry.command->name);
}

void CommandTable::add(const Entry& entry) {
  if (by_word_.emplace(entry.word, in_order_.size()).second) in_order_.push_back(entry);
}

const CommandTable::Entry* CommandTable::whole(std::string_view word) const {
  const auto found = by_word_.find(word);
  return found != by_word_.end() ? &in_order_[found->second] : nullptr;
}

const CommandTable::Entry* CommandTable::abbreviated(std::string_view prefix, Role role) const {
  const auto found = std::ranges::find_if(in_order_, [&](const Entry& entry) {
    return entry.word.starts_with(prefix) && entry.is_listed && has_role(role, entry.command->role) &&
           !entry.command->help.empty();
  });
  return !prefix.empty() && found != in_order_.end() ? &*found : nullptr;
}

}  // namespace riffle::world
