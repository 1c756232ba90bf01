#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// For a player in a zone of rooms.
RoomGraph room_graph(const Thing& player);

}  // namespace riffle::world
