#pragma once

#include "world/state/books.hpp"

namespace riffle::world {

inline std::string score_book(std::string_view adventure) { return "scores " + std::string{adventure}; }
/// Best first.
std::vector<NumberedEntry> high_scores(const World& world, std::string_view adventure);

/// Sums up the player's attempt, or with none their life, and enters it in the high scores of `zone`.
Summary sum_up(World& world, const Thing& player, const ZoneDef& zone, std::string_view ending, bool won);

}  // namespace riffle::world
