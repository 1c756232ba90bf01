#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/play/commands/command_table.hpp"

namespace riffle::world {

Role role_of(const Thing& actor);
bool has_secrets(const Command& command);
/// Whether it is the server's more than the game's, for one of that role.
bool is_reserved(const Command& command, Role role);
Intent asking_for_all_of(std::string_view word);
Intent no_such_command(const CommandTable& table, std::string_view word, Role role,
                       std::vector<std::string_view> other_words);
const Command* command_in(const CommandTable& table, std::string_view word);
/// The line as it would be with each of the command's words. What takes over a command takes over those too.
std::vector<std::string> spelled_out(const Intent& intent);

}  // namespace riffle::world
