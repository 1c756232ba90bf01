#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Shows the player where they are. `briefly` leaves out a room's description.
void show_surroundings(World& world, Thing& player, bool briefly = false);
/// The same for one who has just come in, with the zone's description if it is new to them.
void show_arrival(World& world, Thing& player, const Entered& entered);
/// Everyone and everything that the viewer sees in their place, which its usual listing may cut short.
std::vector<Text> all_that_is_here(const Thing& viewer);

/// "Exits: north, door."
Text exits_line(Place room);
RoomInfo room_info(const World& world, const Thing& player);

/// The rooms around the player that they have visited, as far as compass exits lay them out.
MapView draw_rooms(Thing& player, Size window);

}  // namespace riffle::world
