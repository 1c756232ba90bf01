#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// The goal of the adventure that `level` belongs to, or null.
const GoalDef* goal_at(const World& world, const Level& level);
/// The goal's own place in `level`, if it has one there.
std::optional<Spot> goal_spot(const World& world, const Level& level);
/// As of `place`, where the player stands or has just stood. Empty where there is no goal.
GoalProgress goal_progress(const World& world, const Thing& player, Place place);
/// In the attempt under way, and still on them: in the purse, or in a bag.
Gold collected_by(const Thing& player);

}  // namespace riffle::world
