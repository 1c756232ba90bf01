#pragma once

#include "world/state/world.hpp"

// How a monster chooses a step. Each of these returns whether it took one.

namespace riffle::world {

/// By the shortest path.
bool step_toward(World& world, Thing& monster, Place goal);
/// At random, but for its bias.
bool wander(World& world, Thing& monster);
/// Toward `goal` for its share of the steps, and otherwise any other way.
bool stumble_toward(World& world, Thing& hero, Spot goal);

/// The way that leads furthest from `threat`, if any leads away from it.
std::optional<Way> way_away_from(World& world, Thing& creature, const Thing* threat);

}  // namespace riffle::world
