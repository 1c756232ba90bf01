#pragma once

#include <functional>

#include "world/engine/state/world.hpp"

// Going through a level that holds too much for one tick. Each visit has to leave the world sound, because
// play goes on in between and a restart forgets the pass. The level's stocking waits until its passes are
// over.
//
//   if (needs_passes(world, level)) add_pass(world, level, {.visit = polish, .finish = announce});

namespace riffle::world {

struct Pass {
  /// Gets each thing, other than a player, that lay in the level when the pass began, wherever it is by now.
  std::function<void(Thing&)> visit;
  /// Has a tick to itself. It is also called, at once, if the level is freed first.
  std::function<void()> finish = [] {};
};

/// Whether the level holds too much for all of it to be moved in one tick.
bool is_crammed(const World& world, const Level& level);
/// All that lies in the level, in the order of `Things::all`. That is close to their order in memory, so a
/// crammed level is gone through many times as fast as by its spots.
std::vector<Thing*> unsorted_things_of(const World& world, const Level& level);

/// Whether the level is crammed while the game is running, or has a pass that must not be overtaken.
bool needs_passes(const World& world, const Level& level);
bool has_passes(const Level& level);
/// A level's passes run one after another, from the next tick on.
void add_pass(World& world, Level& level, Pass pass);
/// Does one tick's share, and books the level's `stocking_timer` for whatever is left.
void go_on_with_passes(World& world, Level& level);
/// For a level that is no longer among the world's.
void give_up_passes(Level& level);

}  // namespace riffle::world
