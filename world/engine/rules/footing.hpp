#pragma once

#include "world/engine/state/world.hpp"

// Where a creature can be put.

namespace riffle::world {

/// Whether `monster` could stand in `place`, which on a grid takes room for its sprite.
bool has_room_for(const Thing& monster, Place place);
/// `place`, or the nearest where a monster has room.
Place free_place_near(const Thing& monster, Place place);
/// At random, with no trap, monster or shut door.
Place any_safe_place(Level& level);
/// Puts a monster back where it spawned.
void send_home(World& world, Thing& monster);

}  // namespace riffle::world
