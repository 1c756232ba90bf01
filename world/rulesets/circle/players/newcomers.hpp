#pragma once

#include <vector>

#include "world/rulesets/circle/players/move.hpp"

namespace riffle::world::circle_import {

struct Newcomer {
  const OldCharacter* old = nullptr;
  Thing* player = nullptr;  ///< It is null for one who does not come, or who is kept as they are.
  std::string why_not;
};

/// Decides for each old character whether they are new, replace an earlier import or stay behind, and readies
/// a blank player for each who comes. It fills in the move's `characters` and `renewed`, and erases the
/// earlier imports that never played here and that the old game no longer has.
std::vector<Newcomer> admit_newcomers(Move& move);

}  // namespace riffle::world::circle_import
