#pragma once

// The line editor, whose commands start with a slash.

#include "world/play/commands/command.hpp"

namespace riffle::world::circle {

/// From now on the player's lines go to `go_on_writing`.
Result open_editor(const Call& call, Draft draft);

/// The text after the call's line has been added to it, or obeyed. Otherwise it is the answer to that line.
std::variant<std::string, Result> edited(const Call& call, const std::string& text);

}  // namespace riffle::world::circle
