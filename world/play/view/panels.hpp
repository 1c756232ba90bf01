#pragma once

#include <vector>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// One of each kind.
std::vector<Panel> panels_for(const World& world, const Thing& player);
std::string key_in_panel(const Thing& thing);

}  // namespace riffle::world
