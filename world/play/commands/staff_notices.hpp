#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Shows the staff's message of the day, if the game has one and the player may read it.
void show_staff_motd(World& world, Thing& player);

std::vector<Command> staff_notice_commands();

}  // namespace riffle::world
