#pragma once

#include <set>
#include <string_view>

#include "world/content/definitions/world_defs.hpp"

namespace riffle::world {

/// The names of the base's commands that have nothing to act on in this game, such as `cast` without spells.
std::set<std::string_view> unused_commands(const WorldDefs& defs);

}  // namespace riffle::world
