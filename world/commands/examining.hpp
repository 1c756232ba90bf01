#pragma once

#include "world/commands/command.hpp"

namespace riffle::world {

/// Describes whatever the call's words name.
Result examine(const Call& call);

}  // namespace riffle::world
