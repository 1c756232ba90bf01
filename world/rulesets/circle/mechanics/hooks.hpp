#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world::circle {

/// For something that comes to the same as `action`, as junking an item comes to dropping it. The game's
/// scripts and effects may refuse it as they would that action. They may also have changed anything.
Objection objection_of_scripts(World& world, const Action& action);

}  // namespace riffle::world::circle
