#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const HandleDoor& handle);
Objection check(const World& world, const HandleLock& handle);
void apply(World& world, const HandleDoor& handle);
void apply(World& world, const HandleLock& handle);

/// Unlocks and opens a door of that instance, or of the shared world, from afar.
void open_door(World& world, InstanceId instance, const DoorRef& door);
/// Whether `actor` could get the door across `way` open.
bool can_open(const Thing& actor, Spot from, const Way& way);

}  // namespace riffle::world
