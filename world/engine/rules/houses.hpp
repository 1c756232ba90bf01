#pragma once

#include "world/engine/rules/welcome.hpp"

// Making, changing and ending houses.
//
//   if (Objection objection = check_house_site(world, room)) return refused(objection->why);
//   put_house(world, saved_form(room), {.owner = ada, .atrium = saved_form(street)});

namespace riffle::world {

/// Why the room cannot become a house. It is for the staff, and always in English.
Objection check_house_site(const World& world, Place room);
/// Makes a house, or changes one. Those in it who are not welcome are shown out.
void put_house(World& world, const SavedPlace& address, House house);
/// It is a plain room again. What players have left there waits for them at home.
void end_house(World& world, const SavedPlace& address);
/// Does nothing unless the room is a house. A monster that follows nobody stays, since the zone's builder may
/// have put it there.
void show_the_unwelcome_out(World& world, Place room);

// These two are for characters who are being deleted.
/// What they have left in a house becomes its owner's.
void leave_things_to_hosts(World& world, const std::set<CharacterId>& players);
/// Their houses end, and they are nobody's guests.
void strike_from_houses(World& world, const std::set<CharacterId>& players);

}  // namespace riffle::world
