#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Says the call's words to everyone who has not left that channel.
Result broadcast(const Call& call, std::string_view channel);

/// The same for a whole line, as it is to be shown.
Result broadcast(const Call& call, std::string_view channel, Text line);

/// Whether the game's own speech goes by that name, in GMCP or in its list of channels.
bool is_built_in_channel(const WorldDefs& defs, std::string_view name);

}  // namespace riffle::world
