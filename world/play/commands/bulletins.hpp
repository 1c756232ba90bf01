#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// The message of the day, and a line each for unread news, mail and reports.
void tell_what_awaits(World& world, Thing& player);
/// Those in the game are told of a new message of the day, and that there is news.
void change_texts(World& world, Texts texts);

}  // namespace riffle::world
