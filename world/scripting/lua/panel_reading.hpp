#pragma once

#include "world/scripting/lua/script_call.hpp"

namespace riffle::world {

/// Reads the table at that argument, as `player:panel` takes it. Throws `ScriptError`.
ScriptPanel::Content read_panel(const ScriptCall& call, int argument, const Thing& player);

}  // namespace riffle::world
