#pragma once

#include "world/engine/state/world.hpp"

// A player whose zone goes missing is taken somewhere safe, and keeps a bookmark for when it is back.

namespace riffle::world {

/// Moves the player's attempt into it. One that still waits for its zone is not overwritten.
void leave_bookmark(World& world, Thing& player, const SavedPlace& place);
/// Where a player who has been away comes back. However the world has been edited, there is always somewhere.
Place place_to_return_to(World& world, Thing& player);

}  // namespace riffle::world
