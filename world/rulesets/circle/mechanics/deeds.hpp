#pragma once

// What a spell `does`. Each returns whether anything came of it.

#include "world/rulesets/circle/mechanics/spells.hpp"

namespace riffle::world::circle {

bool do_deed(World& world, const Casting& casting);
bool do_deed_to_creature(World& world, const Casting& casting, Thing& target);
bool do_deed_to_item(World& world, const Casting& casting, Thing& item);

}  // namespace riffle::world::circle
