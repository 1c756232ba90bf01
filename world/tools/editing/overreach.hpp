#pragma once

#include <vector>

#include "world/content/definitions/world_defs.hpp"
#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// One state of a zone's file, and what was read from it.
struct ZoneVersion {
  const ZoneSource& source;
  const ZoneDef& zone;
};

/// What the change does that `role` may not. Only an admin opens or closes a zone, and a zone builder can
/// neither change the game's rules nor add anything that acts in other zones. What was there before may stay.
/// Nobody can take a number that another zone of `live` has.
std::vector<Diagnostic> overreach(const ZoneVersion& before, const ZoneVersion& after, Role role,
                                  const WorldDefs& live);

}  // namespace riffle::world
