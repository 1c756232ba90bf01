#pragma once

#include <string>
#include <vector>

#include "world/engine/state/world.hpp"

namespace riffle::world {

struct Loot {
  std::vector<std::string> items;  ///< By their keys.
  Gold gold = 0;
};

/// Nothing, if there is no such table.
Loot draw_loot(const WorldDefs& defs, std::string_view table_key, Rng& rng);

}  // namespace riffle::world
