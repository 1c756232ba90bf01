#pragma once

#include "world/commands/command_set.hpp"

namespace riffle::world {

/// Puts a line in the player's queue, and runs it at once if they are ready.
void submit(World& world, const CommandSet& commands, Thing& player, QueuedLine line);
/// Runs the tasks that are due, in order, until they have had their share of the tick.
void run_due(World& world, const CommandSet& commands);

}  // namespace riffle::world
