#pragma once

#include "world/content/loading/values.hpp"

namespace riffle::world {

/// Puts a zone's terrain into its legend, and checks its vaults and its run against the rest of it.
void finish_dungeon(Reading& reading, const Node& root, ZoneDef& zone);

}  // namespace riffle::world
