#pragma once

// What it takes to go from room to room, and what happens on arriving.

#include "world/engine/rules/actions.hpp"

namespace riffle::world::circle {

// The action `Go`.
/// The triggers of the room that is being left have their say.
Objection fire_before_step(World& world, const Go& go);
Objection check_step(const World& world, const Go& go);
void apply_step(World& world, const Go& go);

/// Ends the mover's fights.
void after_leaving(World& world, const Left& left);
/// Fires the triggers of the room that has been entered, shows it, and has the mover's followers come along.
void after_entering(World& world, const Entered& entered);

/// By a random exit, if it finds one.
void flee(World& world, Thing& creature);
/// As a trigger does it: with no word, and no look around.
void transport(World& world, Thing& creature, Place to);
/// Through open exits.
std::vector<Place> rooms_next_to(const World& world, Place room);

}  // namespace riffle::world::circle
