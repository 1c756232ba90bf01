#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// If the deal is one that a pending instance awaits, takes it and returns true. With the last of them the
/// instance opens, and its travelers go in. The queue must be empty.
bool finish_entering(World& world, const Dealt& dealt);

}  // namespace riffle::world
