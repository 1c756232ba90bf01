#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/engine/rules/mechanics.hpp"

namespace riffle::world {

/// Stands against all that a creature tries while a condition leaves it helpless.
Objection check_helpless(const Thing& actor);

/// Only the first step of `perform`, for a deed that a script will carry out in its own way.
Objection ask_hooks(World& world, const Action& action);

/// Before hooks, check, apply, and then all that follows. Afterwards any creature involved may be somewhere
/// else, and any thing may be gone.
Objection perform(World& world, const Action& action);

}  // namespace riffle::world
