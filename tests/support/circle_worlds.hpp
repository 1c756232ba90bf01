#pragma once

#include <string>

#include "tests/support/scenario.hpp"

namespace riffle::test {

/// The zone files that the importer makes of a folder in CircleMUD's format.
Zones imported_from(const std::string& folder);

/// tests/fixtures/market, under the importer's rules.
Zones market_zones();

/// Under the importer's rules: a porch, and north of it an arena, whose six exits lead to stands and back. In
/// the arena are a dummy that is hard to miss and a shadow that is hard to hit. Both can take any beating.
Zones arena_zones();

/// A line of `rates.txt` in tests/fixtures/duels.
struct Duel {
  int number = 0;
  std::string class_id;
  double rate_in_tbamud = 0;  ///< Of the player's winning, in percent.
};

std::vector<Duel> recorded_duels();

/// Fights it as `rates.txt` describes. In percent.
double rate_of_winning(const Duel& duel, int fights);

}  // namespace riffle::test
