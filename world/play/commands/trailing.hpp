#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// One turn of a walk after another player on a grid: toward them, or to the stairs that they took and on
/// by those. Their trail serves in place of a map.
Result trail_one_turn(const Call& call, Walk& walk);

}  // namespace riffle::world
