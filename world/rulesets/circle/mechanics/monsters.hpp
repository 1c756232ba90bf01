#pragma once

// What monsters do when nothing else has them do it.

#include "world/engine/rules/mechanics.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// One that has the common keys for it goes by those. The others go by their flags: all at one pulse in rooms
/// that go by the clock, and elsewhere each at its own pace.
Steering steering_of(const Thing& monster);
/// For a monster that has come to a place or into a fight: if it keeps its own pace, it has a move coming.
void set_going(World& world, Thing& monster);
/// For one that goes by its flags, at its own pace.
void move_by_flags(World& world, Thing& monster);

/// Gives each of the level's monsters that go by pulses its turn.
void stir_monsters(World& world, Level& level);
/// Has it attack, if it may. On a grid it may have to close in first.
void set_upon(World& world, Thing& monster, Thing& victim);

/// For one with a memory.
void bear_grudge(Thing& monster, const Thing& attacker);
void forgive(Thing& monster, const Thing& attacker);

/// With no `hours`, for good.
void charm(World& world, Thing& creature, const Thing& master, std::optional<int> hours = {});
/// It stops following, and is no longer charmed.
void release(World& world, Thing& follower);
/// Those in the same room, or on a grid within `kFightingRange`.
std::vector<Thing*> pets_of(const Thing& master);
std::vector<Thing*> pets_anywhere(const World& world, const Thing& master);

/// The exit that begins the shortest way there. Nothing if there is none, or if it is too far to find.
std::optional<Way> first_step(const World& world, Place from, Place to);

}  // namespace riffle::world::circle
