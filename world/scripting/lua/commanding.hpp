#pragma once

#include "world/scripting/lua/script_call.hpp"

// A script's commands that are like the game's own, and those that wrap one.

namespace riffle::world {

/// Reads the table that is the call's second argument, and leaves its function `run` as the third. Throws
/// `ScriptError`.
Handler declared_command_in(ScriptCall& call);
/// Throws `ScriptError` for a word, which must be folded, that no script may have.
void check_word_of_command(std::string_view word);
/// The Lua function `e:proceed()`.
int proceed_with_command(lua_State* thread);

}  // namespace riffle::world
