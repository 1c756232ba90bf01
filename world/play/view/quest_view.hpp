#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// "Kill a rat (1 of 3)."
std::string step_line(const World& world, const Thing& player, const QuestDef& quest, const StepDef& step);

/// Those that are under way, and then those that are done.
QuestLog quest_log(const World& world, const Thing& player);

}  // namespace riffle::world
