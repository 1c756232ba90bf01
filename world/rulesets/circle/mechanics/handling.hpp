#pragma once

// What these rules, and triggers, add to taking, giving and wearing.

#include "world/engine/rules/actions.hpp"

namespace riffle::world::circle {

Objection check_taking(World& world, const Take& take);
Objection check_handing(World& world, const HandOver& hand);
Objection check_wearing(World& world, const Wear& wear);
Objection check_removing(World& world, const Remove& remove);
/// Whether the player has a hand free for one more thing.
Objection check_hands(const World& world, const Thing& creature);

void after_taking(World& world, const Taken& taken);
void after_dropping(World& world, const Dropped& dropped);
void after_giving(World& world, const Given& given);
/// What the killer's `auto` toggles do with the corpse that has just been left there.
void loot_corpse(World& world, Place room);
/// For a trifle.
void sacrifice(World& world, Thing& actor, Thing& thing);

}  // namespace riffle::world::circle
