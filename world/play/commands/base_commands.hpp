#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Those that every game has, in the order in which `help` lists them.
std::vector<Command> base_commands(const std::vector<HostCommand>& host_commands);

/// An abbreviation stands for the first of these that it begins. A word that is not among them comes after
/// them all.
std::span<const std::string_view> base_word_order();

}  // namespace riffle::world
