#pragma once

#include "world/rulesets/circle/players/lib_files.hpp"

namespace riffle::world::circle_import {

/// Fills in the `characters`, `absentees` and `color_marks` of a game. The files decide who there is, and the
/// index is checked against them.
void read_roster(const LibFiles& files, OldGame& game);

}  // namespace riffle::world::circle_import
