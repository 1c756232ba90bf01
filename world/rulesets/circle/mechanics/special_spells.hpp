#pragma once

// What a spell `does`. Each returns whether anything came of it.

#include "world/rulesets/circle/mechanics/spells.hpp"

namespace riffle::world::circle {

bool work_special(World& world, const Casting& casting);
bool work_special_on_creature(World& world, const Casting& casting, Thing& target);
bool work_special_on_item(World& world, const Casting& casting, Thing& item);

}  // namespace riffle::world::circle
