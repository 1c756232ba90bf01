#pragma once

// The staff's side of houses.

#include "world/play/commands/command.hpp"

namespace riffle::world::circle {

std::vector<Command> house_control_commands();
std::vector<std::string> names_of_guests(const World& world, const House& house);

}  // namespace riffle::world::circle
