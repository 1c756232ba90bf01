#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

/// Whether the traveler can be let into `place`, which may take a new instance.
Objection check_entry(const World& world, const Thing& traveler, const PlaceRef& place);
/// Where `place` is for this traveler. Nowhere, if its zone has been removed.
Place resolve(World& world, const Thing& traveler, const PlaceRef& place);
/// Where `recall` leads and the dead wake.
PlaceRef home_of(const World& world);
/// Where new characters begin.
PlaceRef start_of(const World& world);

/// Whether `creature` could stand in `place`, which on a grid takes room for its sprite.
bool has_room_for(const Thing& creature, Place place);
/// `place`, or the nearest where a monster has room.
Place free_place_near(const World& world, const Thing& monster, Place place);

/// Takes a creature anywhere, with its followers, and lets all that follows from arriving happen. `arrival`
/// is the pattern that those already there are told.
void transport(World& world, Thing& creature, Place to, std::string_view arrival,
               std::string_view words = {});
/// Puts a player who was away back in the world, and takes them out again.
void appear(World& world, Thing& player, Place place, bool is_new);
void disappear(World& world, Thing& player);

/// Gives each of a `realtime` level's monsters its next move.
void wake_monsters(World& world, Level& level);
Ticks pace_of(const Thing& monster);

}  // namespace riffle::world
