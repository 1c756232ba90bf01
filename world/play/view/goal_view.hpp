#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// The aim, and the progress in numbers. Empty where there is no goal.
Text goal_statement(const World& world, const Thing& player);

}  // namespace riffle::world
