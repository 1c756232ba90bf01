#pragma once

#include "world/scripting/lua/run.hpp"

// `vars`, as Lua has them. A table in them is read as a plain table, and is written back when the handler
// ends or waits, so that `table.insert(zone.vars.queue, name)` does what it seems to.

namespace riffle::world {

// The metamethods.
int read_var(lua_State* thread);
int write_var(lua_State* thread);
int walk_vars(lua_State* thread);

/// A Lua function that writes back the tables that the running handler has changed.
int write_tables_back(lua_State* thread);

}  // namespace riffle::world
