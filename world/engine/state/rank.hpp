#pragma once

#include "world/engine/state/character.hpp"

namespace riffle::world {

/// The name under which the staff's channel keeps its history, and under which a member leaves it.
inline constexpr std::string_view kStaffChannel = "wiznet";

/// A moderator or an admin has power over those of a lower role, and nobody has over an equal.
inline bool has_power_over(const Thing& staff, const Thing& player) {
  const Role role = record_of(staff).role;
  return has_role(role, Role::moderator) && record_of(player).role < role;
}

}  // namespace riffle::world
