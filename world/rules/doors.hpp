#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

/// Sets the door across `way`, and the one on the way back.
void set_door(World& world, Place from, const Way& way, DoorState state);
/// Whether `actor` could get the door across `way` open.
bool can_open(const Thing& actor, Spot from, const Way& way);

}  // namespace riffle::world
