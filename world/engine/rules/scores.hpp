#pragma once

#include "world/engine/state/books.hpp"

namespace riffle::world {

inline std::string score_book(std::string_view adventure) { return "scores " + std::string{adventure}; }
std::vector<NumberedEntry> best_first(const World& world, const std::string& book);
/// Each name has one line in a book: its best. Returns its rank, if this was good enough.
std::optional<std::size_t> enter_score(World& world, const std::string& book, BookEntry entry,
                                       std::size_t places);

/// Sums up the player's attempt, or with none their life, and enters it in the high scores of `zone`.
Summary sum_up(World& world, const Thing& player, const ZoneDef& zone, std::string_view ending, bool won);

}  // namespace riffle::world
