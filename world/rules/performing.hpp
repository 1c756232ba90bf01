#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

/// Before hooks, check, apply, and then all that follows. Afterwards any creature involved may be somewhere
/// else, and any thing may be gone.
Objection perform(World& world, const Action& action);

}  // namespace riffle::world
