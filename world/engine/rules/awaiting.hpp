#pragma once

#include <string_view>
#include "world/engine/state/world.hpp"

// A big private adventure is dealt on another thread, while those who are entering it wait where they are.

namespace riffle::world {

/// If `to` needs a new instance that is too big to deal on the spot, has the traveler wait for it, and
/// returns true. `finish_entering` then moves them.
bool await_instance(World& world, Thing& traveler, const PlaceRef& to, Travel how,
                    std::string_view exit = {});

bool takes_long_to_open(const World& world, const Thing& traveler, const PlaceRef& place);

}  // namespace riffle::world
