#pragma once

#include <memory>

#include "world/engine/rules/consequences.hpp"

// A show is a zone that plays itself. It stands still until a watcher starts it, and is set back when it
// ends.

namespace riffle::world {

void start_watching(World& world, Thing& player, Level& show);
/// Does nothing for a player who is not watching.
void stop_watching(World& world, Thing& player);
void start_show(World& world, Level& show);
/// A restart interrupts whichever were under way.
void set_shows_back(World& world);

/// Reports on the hero, ends a show when it is won or its zone changes, and lets go of watchers who move.
std::unique_ptr<Listener> show_listener();

}  // namespace riffle::world
