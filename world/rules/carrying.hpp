#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Take& take);
Objection check(const World& world, const HandOver& hand);
Objection check(const World& world, const Pay& pay);
void apply(World& world, const Take& take);
void apply(World& world, const HandOver& hand);
void apply(World& world, const Pay& pay);

/// Whether the actor could take it, if they stood where it is.
Objection check_lifting(const World& world, const Take& take);

}  // namespace riffle::world
