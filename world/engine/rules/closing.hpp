#pragma once

#include "world/engine/state/world.hpp"

// Keeps the world true to which zones are closed, and to who may build in them.

namespace riffle::world {

/// At start-up, when any zone may have been closed or opened since the last save.
void settle_all_closures(World& world);
/// After a reload.
void settle_new_closures(World& world);
/// For a player in the game whose rights, or whose zone, may have changed.
void settle_admission(World& world, Thing& player);

}  // namespace riffle::world
