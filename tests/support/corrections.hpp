#pragma once

#include "tests/support/scenario.hpp"

// What a release answered, as today's game is meant to answer it.

namespace riffle::test {

/// Applies those of `tests/releases/corrections.txt` that are for `game`. Throws if one finds nothing to
/// correct.
Lines corrected(const std::string& game, Lines transcript);

/// Whether the lines are the same, or are rows of a map that differ only as maps are now drawn: the rock
/// between a maze's passages is blank, and an item that has been seen stays in view.
bool reads_as(std::string_view now, std::string_view then);

}  // namespace riffle::test
