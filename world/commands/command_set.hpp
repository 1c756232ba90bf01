#pragma once

#include <map>

#include "world/commands/command.hpp"

namespace riffle::world {

/// What a line means: a command and its arguments, or else why it means nothing.
struct Intent {
  const Command* command = nullptr;
  std::string args;
  std::string objection;
};

class CommandSet {
 public:
  explicit CommandSet(const std::vector<HostCommand>& host_commands);

  [[nodiscard]] const std::vector<Command>& all() const { return commands_; }
  /// By its name, an alias, or a prefix that fits only one of those that `role` may give.
  [[nodiscard]] Intent find(std::string_view word, Role role,
                            std::vector<std::string_view> other_words = {}) const;
  /// Also reads exits, and steps on a grid.
  [[nodiscard]] Intent interpret(const Thing& player, std::string_view line) const;

 private:
  std::vector<Command> commands_;
  std::map<std::string, std::size_t, std::less<>> by_word_;
};

/// Checks the role, writes the audit entry, and runs it.
Outcome carry_out(World& world, const CommandSet& commands, Thing& player, const Intent& intent);
void carry_out(World& world, const CommandSet& commands, const Ordered& ordered);

}  // namespace riffle::world
