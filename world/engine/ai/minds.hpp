#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Monsters take no notice of anyone further off than this.
inline constexpr int kQuarryRange = 24;

/// Lets a monster make one move, by proposing the actions that players use.
void make_move(World& world, Thing& monster);
/// Whether it would do anything if left to itself.
bool is_restless(const World& world, const Thing& monster);
/// Whom it would strike if it moved now.
Thing* victim_in_reach(const World& world, const Thing& monster);

}  // namespace riffle::world
