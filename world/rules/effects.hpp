#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

/// Effects that set each other off stop this deep.
inline constexpr int kDeepestEffect = 8;

struct Occasion {
  Trigger on;
  Thing* actor = nullptr;
  Thing* target = nullptr;
};

// Each lets the bearer's effects for the occasion happen, and returns whether any had something to say or do.
// Afterwards any creature involved may be somewhere else, and any thing may be gone.

bool set_off(World& world, Thing& bearer, const Occasion& occasion);
bool set_off(World& world, Place place, const Occasion& occasion);
bool set_off(World& world, Level& zone, const Occasion& occasion);

/// Drops an item's disguise.
void reveal_nature(World& world, Thing& bearer, Thing& item);
void start_following(World& world, Thing& monster, Thing& player);
/// What counts the things that effects have spawned in a level.
std::string effect_origin(const Level& level);

}  // namespace riffle::world
