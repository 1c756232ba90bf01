#pragma once

#include "world/engine/state/thing.hpp"

namespace riffle::world {

/// "poisoned and slowed", or nothing.
std::string lasting_conditions_of(const Thing& creature);

/// Its description, its numbers, and what it holds or wears.
Text examined(const Thing& thing);
/// "Heft 2, damage 3." Only what its bearer can know.
std::string item_facts(const Thing& thing);

}  // namespace riffle::world
