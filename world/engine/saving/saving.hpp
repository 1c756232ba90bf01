#pragma once

#include "world/engine/state/world.hpp"

// Rows from state.

namespace riffle::world {

bool has_unsaved_changes(const World& world);
/// Empties the ledger into one transaction.
Changes take_changes(World& world);
/// Every row that the world would save, and guests' too, in the order of their keys.
Rows all_rows(const World& world);

/// The same without the guests: what a database holds of this world.
Rows lasting_rows(const World& world);

/// The guests, their maps and all that they own, which are otherwise never written down.
Rows rows_of_guests(const World& world);

/// A level and all that is in it, as rows, to sleep until its zone is back.
SleepingLevel rows_of(World& world, const Level& level);

}  // namespace riffle::world
