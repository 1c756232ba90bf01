#pragma once

// The admins' side of houses.

#include "world/play/commands/command.hpp"

namespace riffle::world::circle {

/// `hcontrol`.
Command house_control_command();
/// A table of all houses, with their owners and guests.
std::vector<std::string> list_of_houses(const World& world);
std::vector<std::string> names_of_guests(const World& world, const House& house);

}  // namespace riffle::world::circle
