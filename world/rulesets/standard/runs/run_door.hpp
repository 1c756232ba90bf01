#pragma once

#include "world/engine/state/world.hpp"

// Into a run and out of it. `move` calls these two, so there is no way round them.

namespace riffle::world::standard {

/// Ahead of a move to `to`. If that is outside the player's run, it ends, and they have their own life back.
void leave_run_for(World& world, Thing& player, Place to);
/// After a move. If it was into a run, their own life is put away, and they are given a fresh one.
void enter_run_here(World& world, Thing& player);

/// Whether a player of a group can still come into the run of that level.
bool is_open_to(const World& world, const Level& level, const Thing& player, bool wants_daily);
/// For a player in a run who has been helped by a role.
void mark_as_aided(World& world, Thing& player);

}  // namespace riffle::world::standard
