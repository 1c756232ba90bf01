#include "world/play/commands/declared_commands.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"

namespace riffle::world {

std::vector<DeclaredCommand> declared_commands_at_hand(const World& world, const Thing& actor) {
  std::vector<DeclaredCommand> commands;
  if (world.scripts.declared_commands.empty()) return commands;
  for (const Listener* listener : world.listeners.in_order) listener->add_commands(actor, commands);
  return commands;
}

bool has_word(const Command& command, std::string_view word) {
  const auto is_it = [&](const std::string& own) { return folded(own) == word; };
  return is_it(command.name) || std::ranges::any_of(command.aliases, is_it);
}

bool has_word_that_begins(const Command& command, std::string_view prefix) {
  const auto begins_so = [&](const std::string& own) { return folded(own).starts_with(prefix); };
  return begins_so(command.name) || std::ranges::any_of(command.aliases, begins_so);
}

}  // namespace riffle::world
