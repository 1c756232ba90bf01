#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// Takes whatever a player has owned, `thing` itself or what is in it, to where they will find it.
void return_to_owners(World& world, Thing& thing);
/// The same for all that lies in a level.
void return_to_owners(World& world, const Level& level);

}  // namespace riffle::world
