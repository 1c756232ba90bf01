#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Rest& rest);
void apply(World& world, const Rest& rest);
Objection check(const World& world, const Pose& pose);
void apply(World& world, const Pose& pose);

/// One turn's rest. Returns whether there is more to regain; if not, the rest is over.
bool rest_once(World& world, Thing& creature);

}  // namespace riffle::world
