#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// Empties the ledger into one transaction.
Changes take_changes(World& world);
/// Every row that the world would save, and guests' too, in the order of their keys.
Rows all_rows(const World& world);
/// Builds a world that has its atlas and nothing else. Whatever no longer fits the zones is mended.
void restore(World& world, const Rows& saved);

}  // namespace riffle::world
