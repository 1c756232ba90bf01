#pragma once

// One of the staff is shown what a player reads and types. Power only ever points down, so there are no
// loops.

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Null if they snoop on nobody.
Thing* snooped_by(const World& world, const Thing& snooper);
/// It ends whatever snoop they had before.
void start_snooping(Thing& snooper, Thing& player);
/// Ends each snoop by the player or on them that their roles no longer allow.
void review_snoops(World& world, Thing& player);
/// For a player who is leaving the game.
void end_snoops_on(World& world, Thing& player);

void show_typed_to_snoopers(World& world, Thing& player, std::string_view line);
/// For a player who has looked or moved on a grid.
void show_grid_to_snoopers(World& world, Thing& player);

/// While one lives, nothing that the player is told reaches a snooper. It does nothing for null.
class Unsnooped {
 public:
  explicit Unsnooped(Thing* player);
  Unsnooped(const Unsnooped&) = delete;
  Unsnooped& operator=(const Unsnooped&) = delete;
  ~Unsnooped();

 private:
  Thing* player_;
  SmallList<ThingId> snoopers_;
};

}  // namespace riffle::world
