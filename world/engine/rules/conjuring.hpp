#pragma once

#include "world/engine/state/world.hpp"

// What a zone builder conjures never leaves the zone, by whatever way it is taken out.

namespace riffle::world {

/// Binds a thing that has just been made, and all that is in it, to the zone where it is.
void bind_to_zone(World& world, Thing& thing);
/// It was conjured, and what it earned could leave the zone. So it is paid nothing for, and counts for no
/// quest.
bool earns_nothing(const Thing& thing);
/// Binds those that have just been loaded to where they were saved.
void find_conjured(World& world);
/// Ends those that are in another zone. What else was in them goes back to its owner.
void fade_strays(World& world);

}  // namespace riffle::world
