#include "world/rulesets/circle/mechanics/ranks.hpp"

#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {
namespace {

int levels_above_mortals(const Thing& player) {
  switch (record_of(player).role) {
    case Role::admin:
      return career_of(player).is_greater_god ? 3 : 4;
    case Role::moderator:
      return 2;
    default:
      return 1;
  }
}

}  // namespace

int shown_level(const Thing& creature) {
  if (!is_staff(creature)) return level_of(creature);
  return rules_of(creature).own.top_level + levels_above_mortals(creature);
}

}  // namespace riffle::world::circle
