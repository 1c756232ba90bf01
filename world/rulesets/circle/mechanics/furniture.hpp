#pragma once

// Sitting, resting and sleeping on furniture. Its first value is how many it holds.

#include "world/engine/rules/actions.hpp"

namespace riffle::world::circle {

/// Null unless the creature is on furniture. Whoever stands, or is parted from it by any means, is not.
Thing* seat_of(const Thing& creature);
/// Without the staff who have gone unseen, who take up no room.
std::vector<Thing*> sitters_on(const Thing& furniture);
/// It leaves the creature's posture as it is.
void leave_seat(World& world, Thing& creature);
/// One who comes back into the game is on their furniture again, unless others have filled it.
void reclaim_seat(World& world, Thing& player);

// The action `Pose`. With no furniture, one who is on some stays there until they stand.
Objection check_pose(const World& world, const Pose& pose);
void apply_pose(World& world, const Pose& pose);

/// "resting", or "resting on a bench".
std::string position_in_words(const Thing& creature);

}  // namespace riffle::world::circle
