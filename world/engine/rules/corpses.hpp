#pragma once

#include "world/engine/state/world.hpp"

// What a player leaves on their corpse is never destroyed. It lies where they fell for a while, and is then
// kept at home, where only they see it.

namespace riffle::world {

/// Starts that while. If their address has left too many corpses about, the oldest goes home now.
void leave_lying(World& world, Thing& corpse, const Thing& owner);

/// Takes it home, and says so.
void carry_home(World& world, Thing& corpse);

/// For a corpse that has been read from a save, which may be from before there was a while or another home.
void settle_corpse(World& world, Thing& corpse);

}  // namespace riffle::world
