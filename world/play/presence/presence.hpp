#pragma once

#include "world/engine/state/world.hpp"

// Players coming into the world and leaving it.

namespace riffle::world {

/// Returns the player: a new one, one who was away, or one whose body another link had.
Thing& admit(World& world, const Joined& joined);
/// The player stays for a while, in case they come back.
void lose_link(World& world, Thing& player, Ticks silence);
/// Takes the player out of the world. A guest is gone for good, with all that they have held. It is not for
/// a listener, since all that follows from it must have run before the visit ends.
void dismiss(World& world, Thing& player, std::string farewell);

}  // namespace riffle::world
