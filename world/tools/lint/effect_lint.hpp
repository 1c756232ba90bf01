#pragma once

#include <vector>

#include "world/content/definitions/world_defs.hpp"

namespace riffle::world {

/// Warns of effects that can never happen, and of those that would go on setting each other off.
std::vector<Diagnostic> lint_effects(const WorldDefs& defs, const ZoneDef& zone);

}  // namespace riffle::world
