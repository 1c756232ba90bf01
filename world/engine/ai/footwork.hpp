#pragma once

#include "world/engine/rules/mechanics.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/state/world.hpp"

// How a monster chooses a step. Each of these returns whether it took one.

namespace riffle::world {

/// Returns whether the monster's move is over. It is if a script has refused the action, since that may also
/// have moved or destroyed the monster, or whatever it was after.
template <class SomeAction>
bool spend_move_on(World& world, const SomeAction& action) {
  if (objection_to(world, action)) return false;
  const std::uint64_t handlers_run = world.scripts.handlers_run;
  return !perform(world, action) || world.scripts.handlers_run != handlers_run;
}

/// By the shortest path.
bool step_toward(World& world, Thing& monster, Place goal);
/// At random, but for its bias.
bool wander(World& world, Thing& monster);
/// Toward `goal` for its share of the steps, and otherwise any other way.
bool stumble_toward(World& world, Thing& hero, Spot goal);

/// The way that leads furthest from `threat`, if any leads away from it.
std::optional<Way> way_away_from(World& world, Thing& creature, const Thing* threat);

}  // namespace riffle::world
