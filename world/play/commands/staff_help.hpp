#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// The listed commands that the player has by their role, a line for each subject. It is empty for an
/// ordinary player.
std::vector<std::string> staff_command_list(const CommandSet& commands, const Thing& player);

}  // namespace riffle::world
