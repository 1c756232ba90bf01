#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Says the call's words to everyone who has not left that channel.
Result broadcast(const Call& call, std::string_view channel);

}  // namespace riffle::world
