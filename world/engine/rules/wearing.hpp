#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Wear& wear);
Objection check(const World& world, const Remove& remove);
void apply(World& world, const Wear& wear);
void apply(World& world, const Remove& remove);

/// Drops an item's disguise.
void reveal_nature(World& world, const Thing& bearer, Thing& item);
/// Of all that the creature carries.
void lift_curses(World& world, Thing& creature);

/// With no check and no word, for an item that its wearer holds.
void put_on(World& world, Thing& item, Slot slot);

}  // namespace riffle::world
