#pragma once

#include "world/rulesets/circle/players/old_game.hpp"

namespace riffle::world::circle_import {

/// Whether the old game showed `&r` as a color. No file says so, but its players' texts tell.
bool has_ampersand_colors(const OldGame& game);

}  // namespace riffle::world::circle_import
