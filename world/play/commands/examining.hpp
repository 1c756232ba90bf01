#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Describes whatever the call's words name.
Result examine(const Call& call);

}  // namespace riffle::world
