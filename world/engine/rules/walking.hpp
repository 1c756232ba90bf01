#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Go& go);
Objection check(const World& world, const Recall& recall);
void apply(World& world, const Go& go);
void apply(World& world, const Recall& recall);

}  // namespace riffle::world
