#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

/// How long what is dropped lies about.
inline constexpr Ticks kDroppedLifetime = seconds(86'400);

/// Whether `creature` has the strength and the hands for so much more.
bool can_carry(const World& world, const Thing& creature, std::int64_t more_heft);
/// Relocates `thing`, or merges it with its like there. Returns whichever of the two is left.
Thing& stow(World& world, Thing& thing, Destination to);
/// Puts it on the ground until it is swept away.
void let_fall(World& world, Thing& thing, Place place);
/// Destroys `thing`, but leaves whatever in it a player has owned.
void dissolve(World& world, Thing& thing);
/// Uses up one of a bundle, or the whole of anything else.
void consume(World& world, Thing& item);

/// These count toward a goal, and stop at the purse's bounds. Each returns the amount that moved.
Gold earn(World& world, Thing& creature, Gold amount);
Gold spend(World& world, Thing& creature, Gold amount);

/// Picks up the gold and treasure in the player's cell.
void gather_treasure(World& world, Thing& player);
/// Removes what has expired.
void sweep(World& world, Level& level);

}  // namespace riffle::world
