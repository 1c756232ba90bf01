#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// One step, which on a grid may instead open a door or strike what stands there.
Result take_way(const Call& call, const Way& way);
Result take_step(const Call& call, Direction side);

/// Starts a walk, and takes its first turn.
Result start_walk(const Call& call, Walk walk);
/// One step toward `target`, or as many as bring it back into sight. Nothing if the player is beside it, or
/// knows no way there.
std::optional<Result> close_in(const Call& call, const Thing& target);
/// The next turn of the player's walk, which is over once `Connection::walk` is unset.
Result continue_walk(const Call& call);

}  // namespace riffle::world
