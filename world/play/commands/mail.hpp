#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Whether the player may write that, in a letter or on a board.
Objection check_note(const Call& call, std::string_view text);
Result send_letter(const Call& call, std::string_view name, std::string_view text);
/// A letter that no player wrote. Such letters take only half of a mailbox, and the oldest makes way.
void send_notice(World& world, Thing& player, const std::string& sender, std::string text);
Result show_board(const Call& call);
std::ptrdiff_t unread_letters(const World& world, const Thing& player);

}  // namespace riffle::world
