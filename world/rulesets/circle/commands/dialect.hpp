#pragma once

// The commands that tbaMUD's players know, as its triggers ask about them.

#include "world/content/definitions/world_defs.hpp"

namespace riffle::world::circle {

/// The full name of the first of those that begins so. Empty if none does.
std::string_view command_abbreviated_by(std::string_view word);
/// Whether it is one of them, a social, or an abbreviation of either.
bool is_players_command(const WorldDefs& defs, std::string_view word);

}  // namespace riffle::world::circle
