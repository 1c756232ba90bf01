#pragma once

#include "world/engine/state/world.hpp"

// Gold that comes and goes counts toward a goal, and stops at the purse's bounds.

namespace riffle::world {

// Each of these two returns the amount that moved.
Gold earn(World& world, Thing& creature, Gold amount);
Gold spend(World& world, Thing& creature, Gold amount);

/// The same, as news.
void award_gold(World& world, Thing& creature, Gold amount);
void levy_gold(World& world, Thing& creature, Gold amount);

/// How much of the payer's purse may go to someone of that side. What a monster has from guests is only for
/// guests.
Gold coins_free_for(const Thing& payer, Claim side);
/// For coins that a monster has just had from someone of that side.
void note_coins_from(Thing& receiver, Claim side, Gold amount);

/// Takes coins out of the purse that may be taken back.
void set_aside(World& world, Thing& creature, Gold amount);
/// Coins that a player has held count toward a goal only as far as they make up for some that were set aside.
void take_back(World& world, Thing& creature, Gold amount);

}  // namespace riffle::world
