#pragma once

#include "world/rulesets/circle/players/move.hpp"

// An item that came with a character may since have been sold or given away. If that character is replaced,
// the item comes again, so the one from the earlier run has to go.
//
//   const ThingSerial before = world.last_thing;
//   give_items(move, old.items, player);
//   note_items_made_since(world, before, player);

namespace riffle::world::circle_import {

/// Records that the things with a later serial than `before` were moved in as the owner's.
void note_items_made_since(World& world, ThingSerial before, const Thing& owner);
/// Destroys what an earlier run brought for those whom this one replaces, whoever has it now. What others
/// have put in such a bag stays. Call it after `admit_newcomers`, and before any item is made.
void take_back_items(Move& move);

}  // namespace riffle::world::circle_import
