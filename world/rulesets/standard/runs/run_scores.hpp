#pragma once

#include "world/engine/rules/runs.hpp"
#include "world/engine/state/books.hpp"

namespace riffle::world::standard {

/// Best first.
std::vector<NumberedEntry> read_board(const World& world, const Board& board);

/// Gold, treasure and depth, so far.
std::int64_t score_in_run(const World& world, const Thing& player);
/// The best that they have earned in any run. Empty if there is none.
std::string title_of_player(const World& world, const Thing& player);

/// Sums up the player's run, unless that has been done, and enters it on the boards.
void conclude_run(World& world, Thing& player, std::string_view ending);

}  // namespace riffle::world::standard
