#pragma once

// What the staff can choose to see. Each choice is one of their `Preferences::toggles`.

#include <string_view>

#include "world/engine/state/character.hpp"

namespace riffle::world {

inline constexpr std::string_view kHolylight = "holylight";
inline constexpr std::string_view kRoomFlags = "roomflags";

/// Darkness and invisibility hide nothing from such a one. It does not hold in a run, which has a score.
inline bool has_holylight(const Thing& viewer) {
  return is_staff(viewer) && !record_of(viewer).run && preferences_of(viewer).toggles.contains(kHolylight);
}

/// Whether rooms and things are shown with their ids, where the viewer stands.
inline bool sees_ids(const Thing& viewer, std::string_view zone) {
  return viewer.is_player() && (is_staff(viewer) || may_build(viewer, zone)) &&
         preferences_of(viewer).toggles.contains(kRoomFlags);
}

}  // namespace riffle::world
