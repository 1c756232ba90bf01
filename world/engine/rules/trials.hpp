#pragma once

#include "world/engine/state/world.hpp"

// Into a closed zone and out of it. Its builders go in as they are, but with empty hands, and come out as
// they went in.

namespace riffle::world {

bool is_kept_out(const WorldDefs& defs, const Thing& creature, const ZoneDef& zone);
/// Whether the creature may not be moved there: it is kept out, it is not welcome in that house, or it is a
/// monster and there is a seal between.
bool is_barred(const World& world, const Thing& creature, Place to);

/// Ahead of a move to `to`.
void end_trial_for(World& world, Thing& player, Place to);
/// After a move.
void begin_trial_here(World& world, Thing& player);

}  // namespace riffle::world
