#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Delivers those of the structured messages that the client wants, and that have changed.
void present_topics(World& world, Thing& player, bool on_grid);
Vitals vitals_of(const Thing& player);

}  // namespace riffle::world
