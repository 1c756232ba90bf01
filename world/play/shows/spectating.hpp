#pragma once

#include "world/engine/rules/actions.hpp"

// Watching a run as its player sees it. `stop_watching` ends it.

namespace riffle::world {

Objection check_spectator(const World& world, const Thing& watcher, const Thing& runner);
void start_spectating(World& world, Thing& watcher, Thing& runner);
/// Those whom the runner no longer allows, or who have nothing left to watch, stop.
void review_spectators(World& world, Thing& runner);

}  // namespace riffle::world
