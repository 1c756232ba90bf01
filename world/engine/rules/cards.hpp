#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

/// What a player in a run has to choose from before they go on. It follows from the run's seed, so it is not
/// saved and no restart changes it.
std::vector<std::shared_ptr<const ItemDef>> hand_of(const World& world, const Thing& player);

Objection check(const World& world, const Keep& keep);
void apply(World& world, const Keep& keep);

}  // namespace riffle::world
