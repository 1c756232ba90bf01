#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// The command `help`.
void give_help(const Order& order);

}  // namespace riffle::world
