#pragma once

#include <string>

#include "world/scripting/sandbox/sandbox.hpp"

// Lua's values as they are kept in `vars`. A list is an array. In any other table a whole number as a key is
// written "#1", and a string that begins with # gets another.

namespace riffle::world {

/// Empty for nil. Throws `ScriptError` for what cannot be kept.
std::string to_json(lua_State* thread, int index);
/// The same for a client, which gets each key as it is, and a whole number as a key in digits.
std::string to_gmcp_json(lua_State* thread, int index);
void push_json(lua_State* thread, const std::string& json);

}  // namespace riffle::world
