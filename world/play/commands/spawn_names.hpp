#pragma once

#include "world/content/definitions/world_defs.hpp"

namespace riffle::world {

/// The first definition of that id: in `zone`, and then in any. `kind` may narrow it to "monster" or "item".
SpawnDef spawn_named(const WorldDefs& defs, std::string_view zone, std::string_view kind,
                     std::string_view name);

}  // namespace riffle::world
