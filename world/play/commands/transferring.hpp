#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Moves a creature to the place that the words name, as `teleport` does. The order is not answered.
Objection send_to_place(const Order& order, Thing& creature, std::string_view words);

}  // namespace riffle::world
