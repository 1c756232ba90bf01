#pragma once

// The commands that tbaMUD's players know. They hold only in zones with a `circle`.

#include "world/play/commands/command_set.hpp"

namespace riffle::world::circle {

std::unique_ptr<const Dialect> make_dialect();

/// The full name of the first of those that begins so. Empty if none does.
std::string_view command_abbreviated_by(std::string_view word);
/// Whether it is one of them, a social, or an abbreviation of either.
bool is_players_command(const WorldDefs& defs, std::string_view word);

}  // namespace riffle::world::circle
