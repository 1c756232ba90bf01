#pragma once

#include "world/engine/rules/runs.hpp"

namespace riffle::world {

/// The cards that the player has to choose from, numbered. Empty if there are none.
Text hand_view(const World& world, const Thing& player);
/// "Depth: 3  Score: 120  Shuffle: 87", for a player in a run.
Text run_status(const World& world, const Thing& player);
std::string title_of_board(const World& world, const Board& board);
/// Its heading and its first so many lines. The viewer's own line is always shown.
std::vector<Text> board_view(const World& world, const Board& board, std::size_t places, const Thing& viewer);

}  // namespace riffle::world
