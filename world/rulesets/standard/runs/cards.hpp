#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world::standard {

/// What a player in a run has to choose from before they go on. It follows from the run's seed, so it is not
/// saved and no restart changes it.
std::vector<std::shared_ptr<const ItemDef>> hand_of(const World& world, const Thing& player);

Objection check_keeping(const World& world, const Keep& keep);
void keep_card(World& world, const Keep& keep);

}  // namespace riffle::world::standard
