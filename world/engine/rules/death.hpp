#pragma once

#include "world/engine/state/world.hpp"

// What becomes of the dead, once the listeners of `Killed` have had their turn.

namespace riffle::world {

/// A monster leaves its things, and a player wakes again.
void lay_to_rest(World& world, Thing& victim, const Thing* killer);
/// Heals a beaten hero, and puts it back where it began.
void restart_hero(World& world, Thing& hero);

}  // namespace riffle::world
