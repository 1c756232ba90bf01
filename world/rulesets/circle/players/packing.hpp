#pragma once

#include "world/rulesets/circle/players/old_game.hpp"

namespace riffle::world::circle_import {

/// An item as a file lists it: contents come before their container, and each list runs backwards.
struct ListedItem {
  OldItem item;
  /// It is 0 for what is carried, 1 more than the position for what is worn, and -2 for two containers deep.
  int location = 0;
};

/// Puts each item into its container. One whose container is missing is carried, as in the old game.
std::vector<OldItem> packed_items(std::vector<ListedItem> listed, Remarks& remarks);

}  // namespace riffle::world::circle_import
