#pragma once

#include "world/engine/state/world.hpp"
#include "world/play/commands/command_set.hpp"

namespace riffle::world {

/// Runs the tasks that are due, in order, until they have had their share of the tick.
void run_due(World& world, const CommandSet& commands);

}  // namespace riffle::world
