#pragma once

#include <string_view>

#include "world/state/world.hpp"

// A show is a zone that plays itself. It stands still until a watcher starts it, and is set back when it
// ends.

namespace riffle::world {

void start_watching(World& world, Thing& player, Level& show);
/// Does nothing for a player who is not watching.
void stop_watching(World& world, Thing& player);
void start_show(World& world, Level& show);
void end_show(World& world, Level& show, const Text& closing);
/// Ends the show with its summary, because `hero` has reached the goal.
void crown_hero(World& world, Thing& hero);

}  // namespace riffle::world
