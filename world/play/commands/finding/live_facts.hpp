#pragma once

// What `stat` shows. `by` is null for the control socket.

#include "world/play/commands/directory.hpp"

namespace riffle::world {

FactSheet facts_of_thing(const World& world, const Thing* by, Thing& thing);
FactSheet facts_of_place(const World& world, const Thing* by, Place place);
FactSheet facts_of_zone(const World& world, const Thing* by, const ZoneDef& zone);

}  // namespace riffle::world
