#pragma once

#include "world/play/commands/command_set.hpp"

// Passwords are taken out of a line before it is recorded, and before the world acts on it. Which words are
// secret is for each command's record to say.

namespace riffle::world {

/// The arguments that may be known, and the rest.
std::pair<std::string_view, std::string_view> split_secret(const Command& command, std::string_view args);

struct Concealed {
  std::string line;
  Secrecy secrecy = Secrecy::none;
  std::string secret;
};

/// Nothing if the line leads to no command that has secrets: not by an alias, in a quoted command, or through
/// a slip of the fingers. `player` is null for the control socket.
std::optional<Concealed> conceal(const World& world, const CommandSet& commands, const Thing* player,
                                 std::string_view line);

/// Whether the line, or what it is answered with, could hold a password. One that no command takes could.
bool may_tell_a_secret(const World& world, const Thing& player, const Intent& intent, const QueuedLine& line);

}  // namespace riffle::world
