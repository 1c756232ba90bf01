#pragma once

#include <vector>

#include "world/content/definitions/atlas.hpp"

namespace riffle::world {

/// Warns of effects that can never happen, and of those that would go on setting each other off.
std::vector<Diagnostic> lint_effects(const Atlas& atlas, const ZoneDef& zone);

}  // namespace riffle::world
