#pragma once

#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world::circle {

/// The level of tbaMUD's lowest staff, whatever a game's `top_level` is.
inline constexpr int kStockStaffLevel = 31;

/// tbaMUD's freeze board and immortals' board are the staff's, unless their items give other levels.
constexpr bool is_stock_staff_board(Vnum item) { return item.value == 3097 || item.value == 3098; }

}  // namespace riffle::world::circle
