#pragma once

#include "world/content/loading/values.hpp"

namespace riffle::world {

/// Fills in and checks all that depends on more than one table of a file. `root` has been read into `zone`.
void finish_zone(Reading& reading, const Node& root, const ZoneLimits& limits, ZoneDef& zone);

}  // namespace riffle::world
