#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Whether the player may write that, in a letter or on a board.
Objection check_note(const Call& call, std::string_view text);
Result send_letter(const Call& call, std::string_view name, std::string_view text);
Result show_board(const Call& call);
std::ptrdiff_t unread_letters(const World& world, const Thing& player);

}  // namespace riffle::world
