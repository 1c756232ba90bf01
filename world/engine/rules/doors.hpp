#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const HandleDoor& handle);
Objection check(const World& world, const HandleContainer& handle);
void apply(World& world, const HandleDoor& handle);
void apply(World& world, const HandleContainer& handle);

/// The way of that name, if it has a door; or on a grid, the door that fills the cell itself.
std::optional<Way> doorway_at(Place place, std::string_view exit);
/// With no key. Returns false if it cannot shut, because something stands in it.
bool work_door(World& world, Place place, const Way& way, DoorState state);
/// The same for a door of that instance, or of the shared world, from afar.
void work_door(World& world, InstanceId instance, const DoorRef& door, DoorState state);
/// Whether `actor` could get the door across `way` open.
bool can_open(const Thing& actor, Spot from, const Way& way);

}  // namespace riffle::world
