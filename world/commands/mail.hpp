#pragma once

#include "world/commands/command.hpp"

namespace riffle::world {

Result show_board(const Call& call);
std::ptrdiff_t unread_letters(const World& world, const Thing& player);

}  // namespace riffle::world
