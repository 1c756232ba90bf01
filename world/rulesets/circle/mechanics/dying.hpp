#pragma once

#include "world/engine/state/world.hpp"

// Being struck down, and death, whatever has brought them about.

namespace riffle::world::circle {

void after_hurt(World& world, Thing& victim, int damage);
/// Ends its fights, and lets a monster's trigger have its last words. Returns false if that has done away
/// with it.
bool before_death(World& world, const Killed& death);
void settle_death(World& world, const Killed& death);
/// A player comes back with 1 of health, and with no more mana than they died with.
void revive_weakly(World& world, Thing& player);
/// For one who has walked into a death trap. It costs no experience.
void spring_death_trap(World& world, Thing& victim);

}  // namespace riffle::world::circle
