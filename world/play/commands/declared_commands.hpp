#pragma once

#include <memory>
#include <vector>

#include "world/play/commands/command.hpp"

// The commands that scripts declare with a table. Each has a record like any other, but no function of its
// own.

namespace riffle::world {

using DeclaredCommand = std::shared_ptr<const Command>;

/// Those that are at hand, the nearest first, whatever their roles.
std::vector<DeclaredCommand> declared_commands_at_hand(const World& world, const Thing& actor);
/// In each of these, the word must be folded.
bool has_word(const Command& command, std::string_view word);
bool has_word_that_begins(const Command& command, std::string_view prefix);

}  // namespace riffle::world
