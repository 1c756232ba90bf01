#pragma once

#include "world/state/world.hpp"

// How a grid's tiles look.

namespace riffle::world {

struct Look {
  char glyph = ' ';
  Color color = Color::plain;
};

/// A maze's stairs that lead nowhere are shown as the ground that they stand on.
Tile shown_tile(const Level& level, Spot spot);
/// Out of sight, plain floor is blank. So are a maze's walls, other than those of its chambers.
Look look_of_tile(const Level& level, Spot spot, bool is_in_sight);
bool is_locked_door(const Level& level, Spot spot);

}  // namespace riffle::world
