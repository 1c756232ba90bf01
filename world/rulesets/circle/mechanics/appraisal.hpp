#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// The numbers of a creature, or of an item, as `identify` tells them.
std::string appraisal_of(const World& world, const Thing& thing);
/// Those stats that `score` shows, in a line.
std::string abilities_of(const Thing& creature);

}  // namespace riffle::world::circle
