#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// The window on the grid where the player stands, or their close-up, or what they watch. It also
/// adds what they see to their map.
MapView draw_grid(World& world, Thing& viewer, Size window);
/// The player whose run they watch, or else themselves.
inline Thing& eyes_of(Thing& viewer) {
  return visit_of(viewer).watched_player != nullptr ? *visit_of(viewer).watched_player : viewer;
}
/// "Here: a dagger and 5 gold." Empty if there is nothing to say.
Text underfoot(const Thing& player);

inline constexpr Size kCloseUp{9, 5};
inline constexpr Point kCloseUpCenter{4, 2};
/// Where a thing lies in the close-up of its cell.
Point close_up_spot(const Thing& thing);
/// What the player could pick up: what is in their place, or in a close-up what they stand on.
std::vector<Thing*> things_underfoot(const Thing& player);

/// A line for each thing and stair in sight, with where it is.
std::vector<Text> scan_lines(const Thing& player);
/// A grid in words, for those who cannot use the picture.
std::vector<Text> grid_in_words(World& world, Thing& player);
/// Notes what is in sight, and returns what was not at the last call.
std::vector<Thing*> notice(Thing& player);

}  // namespace riffle::world
