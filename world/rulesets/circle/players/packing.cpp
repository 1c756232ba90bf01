#include "world/rulesets/circle/players/packing.hpp"

#include <algorithm>
#include <iterator>

#include "world/rulesets/circle/importing/numbering.hpp"

namespace riffle::world::circle_import {

std::vector<OldItem> packed_items(std::vector<ListedItem> listed, Remarks& remarks) {
  constexpr int kDeepest = 32;  // What lies deeper is put beside its container.
  std::vector<OldItem> worn;
  // Index 0 holds what is carried, and the others what still waits for its container.
  std::array<std::vector<OldItem>, kDeepest + 2> waiting;
  const auto carry_from = [&](std::size_t depth) {
    for (; depth < waiting.size(); ++depth) {
      if (waiting[depth].empty()) continue;
      remarks.warn(waiting[depth].front().origin, "this item's container is missing, so it is carried");
      std::ranges::move(waiting[depth], std::back_inserter(waiting.front()));
      waiting[depth].clear();
    }
  };
  for (auto& [item, location] : listed) {
    const auto depth = static_cast<std::size_t>(std::clamp(-location, 0, kDeepest));
    carry_from(depth + 2);
    item.contents.swap(waiting.at(depth + 1));
    std::ranges::reverse(item.contents);
    item.worn_on = slot_at_position(location - 1);
    if (item.worn_on) {
      item.wear_position = location - 1;
      worn.push_back(std::move(item));
      continue;
    }
    if (location > 0)
      remarks.leave_out(item.origin, "places of worn items that a fork has added (they are carried)");
    waiting.at(depth).push_back(std::move(item));
  }
  carry_from(1);
  std::move(waiting.front().rbegin(), waiting.front().rend(), std::back_inserter(worn));
  return worn;
}

}  // namespace riffle::world::circle_import
