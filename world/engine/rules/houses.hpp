#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/engine/state/world.hpp"

// A house is a written room that keeps its items, and lets in only its owner, their guests and admins.
//
//   put_house(world, saved_form(room), {.owner = ada, .atrium = saved_form(street)});
//   if (Objection objection = check_welcome(visitor, room)) return refused(objection->why);
//
// `move` is the wall: it takes a player who is not welcome to the atrium instead, and leaves a monster where
// it is. A house whose room an edit has removed stays on record, and holds again when the room is back.

namespace riffle::world {

/// Whether the place is a house that the creature may not come into. No monster may.
bool is_unwelcome(const Thing& creature, Place place);
Objection check_welcome(const Thing& creature, Place place);
/// Where a player is put who is not welcome in the house: its atrium, or else home.
Place outside_house(World& world, const Thing& player, Place house);
/// Does nothing unless the room is a house. A monster that follows nobody stays, since the zone's builder may
/// have put it there.
void show_the_unwelcome_out(World& world, Place room);

/// Null unless there is a house on record for that address.
const House* house_at(const World& world, const SavedPlace& address);
/// In the order of their addresses.
std::vector<SavedPlace> addresses_of_houses(const World& world);
/// Nowhere, if an edit has removed the room.
Place written_room_at(const World& world, const SavedPlace& address);

/// Why the room cannot become a house. It is for the staff, and always in English.
Objection check_house_site(const World& world, Place room);
/// Makes a house, or changes one. Those in it who are not welcome are shown out.
void put_house(World& world, const SavedPlace& address, House house);
/// It is a plain room again. What players have left there waits for them at home.
void end_house(World& world, const SavedPlace& address);

/// It changes when a guest is added or removed, or when a thing that a player owns comes or goes.
std::uint64_t fingerprint_of_house(const World& world, const SavedPlace& address);

// These two are for a character who is being deleted.
/// What they have left in another player's house becomes that player's.
void leave_things_to_hosts(World& world, const Thing& player);
/// Their houses end, and they are nobody's guest.
void strike_from_houses(World& world, CharacterId player);

}  // namespace riffle::world
