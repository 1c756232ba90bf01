#pragma once

#include "world/engine/state/world.hpp"

// How a grid's tiles, and the things on them, look.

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

/// One for each cell that it fills.
std::string_view glyphs_of(const Thing& thing);
Color color_of(const Thing& thing);
/// Bottom first: items, gold, players, monsters.
void sort_for_drawing(std::vector<Thing*>& things);
/// Where the hero is, of the things in a show.
Point focus_of_show(const std::vector<Thing*>& things);

}  // namespace riffle::world
