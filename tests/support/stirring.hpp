#pragma once

#include "tests/support/scenario.hpp"

namespace riffle::test {

/// Adds rules, a quest, a maze of rooms, and scripts that make random calls at every event. The zones must be
/// like those of `generated_zones`.
Zones with_random_scripts(Zones zones);

/// Such as `Creature.heal`, for each member that those scripts call.
Lines stirred_members();

}  // namespace riffle::test
