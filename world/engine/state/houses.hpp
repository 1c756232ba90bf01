#pragma once

#include "world/engine/state/world.hpp"

// A house is a written room that keeps its items, and lets in only its owner, their guests and admins. One
// whose room an edit has removed stays on record, and holds again when the room is back.

namespace riffle::world {

/// No monster is.
bool is_welcome_in(const House& house, const Thing& creature);
/// Whether the place is a house that the creature is not in, and may not come into.
bool is_unwelcome(const Thing& creature, Place place);

/// Null unless there is a house on record for that address.
const House* house_at(const World& world, const SavedPlace& address);
/// In the order of their addresses.
std::vector<SavedPlace> addresses_of_houses(const World& world);
/// Nowhere, if an edit has removed the room.
Place written_room_at(const World& world, const SavedPlace& address);
/// What lies on the floor, without the creatures.
std::vector<Thing*> things_lying_at(const World& world, const SavedPlace& address);

}  // namespace riffle::world
