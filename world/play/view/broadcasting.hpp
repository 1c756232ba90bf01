#pragma once

#include "world/engine/boundary/public_view.hpp"
#include "world/engine/state/world.hpp"

// For people who have not logged in. Neither changes anything, so a replay need not know who asked.

namespace riffle::world {

PublicBoards boards_for_anyone(const World& world);
Broadcast run_for_anyone(const World& world, std::string_view name);

}  // namespace riffle::world
