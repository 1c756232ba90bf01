#pragma once

#include "world/play/commands/command_set.hpp"

namespace riffle::world {

/// Puts a line in the player's queue, and runs it at once if they are ready.
void submit(World& world, const CommandSet& commands, Thing& player, QueuedLine line);
/// Lets the player do all that they are ready to, and books their next chance.
void run_player(World& world, const CommandSet& commands, Thing& player);

}  // namespace riffle::world
