#pragma once

#include "world/engine/state/world.hpp"

// The last stage of output: what was told to a player leaves the world, with their picture and their prompt.

namespace riffle::world {

/// Under the map of the full screen.
inline constexpr int kLogRows = 3;

/// Ends one actor's step. If it changed what anyone owns, all that it told waits for the commit.
void end_step(World& world);
void present(World& world, Thing& player);
/// To everyone who has anything coming.
void present_all(World& world);

/// Delivers at once, ahead of whatever is pending.
void deliver(World& world, Thing& player, Message message);
void leave_keys_mode(World& world, Thing& player);

}  // namespace riffle::world
