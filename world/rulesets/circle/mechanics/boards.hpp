#pragma once

// Who may use a board.

#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world::circle {

/// `remove` is for the notices of others.
enum class BoardUse : std::uint8_t { read = 1, write, remove };

/// The least `shown_level` for that use, or 0 if there is none. Where the board's item gives none, it is the
/// level that the board had in the old game.
int least_level_for(const World& world, const Thing& board, BoardUse use);

/// Saves the level that a board had in the game whose players move in, so that its notices stay as private
/// as they were. The staff's levels start at `kStockStaffLevel`.
void keep_old_board_level(World& world, Vnum board, BoardUse use, int level);

}  // namespace riffle::world::circle
