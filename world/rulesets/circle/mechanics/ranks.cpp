#include "world/rulesets/circle/mechanics/ranks.hpp"

#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

int levels_above_mortals(const Thing& player) {
  switch (record_of(player).role) {
    case Role::admin:
      return record_of(player).is_junior ? 3 : 4;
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

bool has_nohassle(const Thing& creature) { return creature.is_player() && record_of(creature).is_unharmed; }

Objection check_admits_staff(const Thing& visitor, Place place) {
  if (!is_staff(visitor) || !has_flag(place, ZoneFlag::no_staff)) return std::nullopt;
  if (may_build(visitor, place.level->key.zone)) return std::nullopt;
  return Refusal{"That zone is kept free of the staff, but for its builders and the admins."};
}

}  // namespace riffle::world::circle
