#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Moves a creature to the place that the words name, as `teleport` does. The order is not answered.
Objection send_to_place(const Order& order, Thing& creature, std::string_view words);
/// The same for where each of a player's logins is to begin. The word `off` lifts that.
Objection set_load_room(const Order& order, Thing& player, std::string_view words);

}  // namespace riffle::world
