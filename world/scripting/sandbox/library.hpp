#pragma once

#include "world/scripting/sandbox/sandbox.hpp"

// Lua's own libraries, less what reaches outside, and with what is unbounded or varies between runs replaced.

namespace riffle::world {

/// With `math`.
void open_basics(lua_State* state);
/// With `pairs` and `next`.
void open_tables(lua_State* state);
/// With `utf8`.
void open_strings(lua_State* state);

/// Pushes a list of the table's keys: booleans, numbers and strings in order, and then handles as they were
/// made. A handle is a userdata that begins with a `std::uint64_t`, which counts them. Returns how many there
/// are.
lua_Integer push_sorted_keys(lua_State* thread, int table);

/// `tostring`, without addresses.
void push_as_string(lua_State* thread, int index);

// These three are for the files that open libraries.

/// Wraps the function of that name, in the table on top of the stack, so that it first pays what `price`
/// says.
void put_price_on(lua_State* state, const char* name, lua_Integer (*price)(lua_State*));
void remove_fields(lua_State* state, std::initializer_list<const char*> names);
void push_weak_table(lua_State* state, const char* mode);

}  // namespace riffle::world
