#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/engine/state/houses.hpp"

// The door of a house. `move` is the wall: it takes a player who is not welcome to the atrium instead, and
// leaves a monster where it is. So a rule that can refuse asks here first.

namespace riffle::world {

Objection check_welcome(const Thing& creature, Place place);
/// Where a player is put who is not welcome in the house: its atrium, or else home.
Place outside_house(World& world, const Thing& player, Place house);

}  // namespace riffle::world
