#pragma once

#include "world/engine/state/achievements.hpp"
#include "world/engine/state/creature.hpp"

namespace riffle::world {

/// What waits for a player who is in a run or a closed zone. Their things wait too, in `Character::stash`.
struct BorrowedLife {
  Achievements outside;
  Body body_outside;
  Gold gold_outside = 0;
};

}  // namespace riffle::world
