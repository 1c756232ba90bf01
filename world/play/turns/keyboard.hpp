#pragma once

#include "world/play/commands/command_set.hpp"

namespace riffle::world {

/// Turns a key into a command, or into an edit of the line after the `:`.
void press(World& world, const CommandSet& commands, Thing& player, const Pressed& pressed);
/// A star in place of a key that is part of a password, and the whole line in place of the Enter that ends
/// it.
std::optional<Input> masked(const World& world, const CommandSet& commands, const Thing& player,
                            const Pressed& pressed);
void settle_keys(World& world, Thing& player, const KeysSettled& settled);

}  // namespace riffle::world
