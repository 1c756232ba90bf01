#pragma once

#include <algorithm>

#include "world/rulesets/circle/players/move.hpp"

namespace riffle::world::circle_import {

/// Makes a blank player all that the old character was, with their items.
void move_character(Move& move, const OldCharacter& old, Thing& player);

/// A debt counts as none.
inline Gold as_coins(std::int64_t saved) { return std::clamp<Gold>(saved, 0, kMostGold); }

}  // namespace riffle::world::circle_import
