#pragma once

#include "world/engine/state/world.hpp"

// What a reset and a new deal do to the things that are there already.

namespace riffle::world {

/// Sets back what a reset does not replace, and clears away what it places anew.
class Tidying {
 public:
  Tidying(const ZoneDef& zone, bool is_redealt);
  /// For a thing that lies in a place.
  void tidy(World& world, Thing& thing) const;
  void tidy_all(World& world, const Level& level) const;

 private:
  std::set<std::string, std::less<>> replaced_spawns_;
};

/// Whether they are grids of one size, so that a spot is the same cell in both.
bool have_same_spots(const Layout& one, const Layout& other);
/// Whether the spot is neither a wall nor a hazard.
bool is_footing(const Layout& layout, Spot spot);
/// If `after` has no footing where the thing lies, moves it to a cell nearby that has footing both now and
/// then. It leaves alone what is a player's, and what would lose its time by being moved.
void step_clear_of_new_walls(World& world, Thing& thing, const Layout& after);

}  // namespace riffle::world
