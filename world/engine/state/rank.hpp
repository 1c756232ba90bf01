#pragma once

#include "world/engine/state/character.hpp"

namespace riffle::world {

/// The name under which the staff's channel keeps its history, and under which a member leaves it.
inline constexpr std::string_view kStaffChannel = "wiznet";

/// Ranks go by role, and a junior admin is below the other admins.
inline bool outranks(const Thing& player, const Thing& other) {
  const CharacterRecord& first = record_of(player);
  const CharacterRecord& second = record_of(other);
  if (first.role != second.role) return first.role > second.role;
  return second.is_junior && !first.is_junior;
}

/// A moderator or an admin has power over those of a lower rank, and nobody has over an equal.
inline bool has_power_over(const Thing& staff, const Thing& player) {
  return has_role(record_of(staff).role, Role::moderator) && outranks(staff, player);
}

/// An admin can also stop an equal, and change their role and their account.
inline bool may_overrule(const Thing& staff, const Thing& player) {
  return record_of(staff).role == Role::admin && !outranks(player, staff);
}

}  // namespace riffle::world
