#pragma once

#include "world/commands/command_set.hpp"

namespace riffle::world {

/// Turns a key into a command, or into an edit of the line after the `:`.
void press(World& world, const CommandSet& commands, Thing& player, const Pressed& pressed);
void settle_keys(World& world, Thing& player, const KeysSettled& settled);

}  // namespace riffle::world
