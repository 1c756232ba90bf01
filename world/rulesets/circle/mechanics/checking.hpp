#pragma once

#include "world/content/loading/loader.hpp"

namespace riffle::world::circle {

/// Follows the numbers that resets, shops, quests and triggers give, and reads each trigger for commands and
/// fields that do not exist. tbaMUD boots with all of those, so they are warnings.
std::vector<Diagnostic> check_world(const WorldDefs& defs);

}  // namespace riffle::world::circle
