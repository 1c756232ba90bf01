#pragma once

// The staff's tools that look and go. Each file of this folder declares those of one job.

#include "world/play/commands/command.hpp"

namespace riffle::world {

std::vector<Command> listing_commands();
std::vector<Command> inspecting_commands();
std::vector<Command> going_commands();
std::vector<Command> seeking_commands();
std::vector<Command> staff_sense_commands();
std::vector<Command> editor_word_commands();
std::vector<Command> replaced_word_commands();

}  // namespace riffle::world
