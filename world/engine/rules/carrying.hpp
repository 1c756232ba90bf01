#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Take& take);
Objection check(const World& world, const HandOver& hand);
Objection check(const World& world, const Pay& pay);
void apply(World& world, const Take& take);
void apply(World& world, const HandOver& hand);
void apply(World& world, const Pay& pay);

/// Stands against moving the thing there, by any means, if there is a barrier in the way.
Objection check_passage(const World& world, const Thing& thing, const Destination& to);

/// Whether the actor could take it, if they stood where it is.
Objection check_lifting(const World& world, const Take& take);

}  // namespace riffle::world
