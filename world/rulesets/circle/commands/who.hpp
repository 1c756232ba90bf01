#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world::circle {

struct LevelRange {
  int least = 0;
  int most = std::numeric_limits<int>::max();

  [[nodiscard]] bool contains(int level) const { return least <= level && level <= most; }
};

/// "5-10", or "5" for that level and all above it.
std::optional<LevelRange> read_level_range(std::string_view word);

/// "Ada the Recruit, a level 1 Warrior"
std::string heading_for(const World& world, const Thing& player, const Thing& viewer);

/// The members of the actor's group, with their numbers.
Result list_group_members(const Call& call);

}  // namespace riffle::world::circle
