#pragma once

#include "world/content/definitions/ruleset.hpp"

namespace riffle::world::standard {

/// Riffle's own game, which docs/rules.md describes. The common keys and commands are all that it needs.
const Ruleset& ruleset();

}  // namespace riffle::world::standard
