#pragma once

#include "world/state/thing.hpp"

namespace riffle::world {

/// Its description, its numbers, and what it holds or wears.
Text examined(const Thing& thing);

}  // namespace riffle::world
