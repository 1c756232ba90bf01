#pragma once

// What is sent to a saved character is theirs at once if they can have it. Otherwise it waits in a vault of
// their own, until they are in the game, outside any run or closed zone, and able to carry it.

#include "world/engine/state/world.hpp"

namespace riffle::world {

void deliver_item(World& world, Thing& item, Thing& player);
/// There must be room for it among their parcels.
void deliver_gold(World& world, Gold amount, Thing& player);

/// Hands a creature whatever waits for them and they can have now. It may be null, or a monster.
void hand_over_parcels(World& world, Thing* creature);
/// Tells a player who has just come into the game what is still waiting.
void remind_of_parcels(World& world, Thing& player);

}  // namespace riffle::world
