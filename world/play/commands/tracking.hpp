#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Tells the first step toward the nearest creature that the call's words name.
Result track(const Call& call);

}  // namespace riffle::world
