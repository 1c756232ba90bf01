#pragma once

// What monsters do when nothing else has them do it.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// Gives each of the zone's monsters its turn.
void stir_monsters(World& world, Level& level);
/// For one with a memory.
void bear_grudge(Thing& monster, const Thing& attacker);
void forgive(Thing& monster, const Thing& attacker);

/// With no `hours`, for good.
void charm(World& world, Thing& creature, const Thing& master, std::optional<int> hours = {});
/// It stops following, and is no longer charmed.
void release(World& world, Thing& follower);
/// Those in the same room.
std::vector<Thing*> pets_of(const Thing& master);

/// The exit that begins the shortest way there. Nothing if there is none, or if it is too far to find.
std::optional<Way> first_step(const World& world, Place from, Place to);

}  // namespace riffle::world::circle
