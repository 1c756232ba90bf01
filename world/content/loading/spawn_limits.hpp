#pragma once

#include <optional>
#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// An error at the first spawn that takes the zone past `limits`. What monsters carry and
/// containers hold counts too, so the definitions must have linked without errors.
std::optional<Diagnostic> check_spawn_limits(const WorldDefs& defs, const ZoneDef& zone,
                                             const ZoneLimits& limits);

std::size_t things_spawned_by(const WorldDefs& defs, const ZoneDef& zone);

}  // namespace riffle::world
