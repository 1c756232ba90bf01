#pragma once

#include "world/rulesets/circle/importing/realm.hpp"

namespace riffle::world::circle_import {

/// The temple of Midgaard, or else the lowest room that is fit to start in, of the largest connected part.
/// The realm must have a room.
Vnum start_room_of(const Realm& realm);

/// How many rooms can be reached from one, whatever the doors on the way.
struct Reach {
  std::size_t by_exits = 0;
  /// Also by the teleports and exits of the triggers that are met. Their conditions are not judged.
  std::size_t with_triggers = 0;
};
Reach reach_from(const Realm& realm, Vnum start);

}  // namespace riffle::world::circle_import
