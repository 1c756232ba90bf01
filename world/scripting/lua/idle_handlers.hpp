#pragma once

#include <optional>
#include <string>

#include "world/content/definitions/world_defs.hpp"
#include "world/scripting/lua/handler.hpp"

namespace riffle::world {

/// Why the handler's event cannot happen to what it is attached to. Nothing, if it can.
std::optional<std::string> why_never_run(const WorldDefs& defs, const Handler& handler);

}  // namespace riffle::world
