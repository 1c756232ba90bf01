#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// The level that triggers, `score` and `who` see. The staff are above the top level, as tbaMUD's immortals
/// are: a guide or a builder by one, a moderator by two and an admin by four. The rules use `level_of`.
int shown_level(const Thing& creature);

}  // namespace riffle::world::circle
