#pragma once

#include "world/engine/state/world.hpp"

// Players coming into the world and leaving it.

namespace riffle::world {

/// Returns the player: a new one, one who was away, or one whose body another link had.
Thing& admit(World& world, const Joined& joined);
/// For one whom `admit` has just returned. It starts their creation, or asks again what they were being
/// asked.
void go_on_asking(World& world, Thing& player);
/// Announces a player who had a `Creation`, and shows them their room. If it failed, it is tried again at
/// their next login.
void end_creation(World& world, Thing& player, bool has_succeeded);
/// The player stays for a while, in case they come back.
void lose_link(World& world, Thing& player, Ticks silence);
/// Takes the player out of the world. A guest is gone for good, with all that they have held. It is not for
/// a listener, since all that follows from it must have run before the visit ends.
void dismiss(World& world, Thing& player, std::string farewell);

}  // namespace riffle::world
