#pragma once

#include "world/rulesets/circle/players/move.hpp"

namespace riffle::world::circle_import {

/// If a guest has taken anything from an imported house or left anything there, its owner counts as having
/// played here. Otherwise another run would double or lose that.
void note_use_of_imported_houses(World& world);
/// A house goes with its owner: it comes anew if this run has made or replaced them, and otherwise stays as
/// it is.
void move_houses(Move& move);

}  // namespace riffle::world::circle_import
