#include <algorithm>
#include <cmath>
#include <string_view>

#include "world/scripting/sandbox/library.hpp"

namespace riffle::world {
namespace {

struct Price {
  lua_Integer (*of)(lua_State*);
};

int call_priced(lua_State* thread) {
  constexpr lua_Integer kForAnyCall = 5;
  spend(thread, kForAnyCall + static_cast<Price*>(lua_touserdata(thread, lua_upvalueindex(2)))->of(thread));
  return lua_tocfunction(thread, lua_upvalueindex(1))(thread);
}

int to_string_of(lua_State* thread) {
  luaL_checkany(thread, 1);
  push_as_string(thread, 1);
  return 1;
}

/// A finalizer would run where instructions are not counted.
int set_metatable(lua_State* thread) {
  constexpr int kPrice = 20;
  spend(thread, kPrice);
  luaL_checktype(thread, 1, LUA_TTABLE);
  luaL_argexpected(thread, lua_isnil(thread, 2) || lua_istable(thread, 2), 2, "nil or table");
  if (luaL_getmetafield(thread, 1, "__metatable") != LUA_TNIL)
    return luaL_error(thread, "cannot change a protected metatable");
  lua_settop(thread, 2);
  if (lua_istable(thread, 2)) {
    for (const char* field : {"__gc", "__mode"}) {
      lua_pushstring(thread, field);
      if (lua_rawget(thread, 2) != LUA_TNIL)
        return luaL_error(thread, "a metatable cannot have %s here", field);
      lua_pop(thread, 1);
    }
    Sandbox::of(thread).note_metatable(thread);
  }
  lua_setmetatable(thread, 1);
  return 1;
}

int finish_xpcall(lua_State* thread, int status, lua_KContext /*context*/) {
  if (status == LUA_OK || status == LUA_YIELD) {
    lua_pushboolean(thread, 1);
    lua_replace(thread, 1);
    return lua_gettop(thread);
  }
  // As in Lua, a handler that fails is given its own error, until that has gone on for too long.
  constexpr int kMostTries = 20;
  constexpr int kPriceOfATry = 200;
  for (int tries = 0;; ++tries) {
    spend(thread, kPriceOfATry);
    if (tries == kMostTries) {
      lua_pushstring(thread, "C stack overflow");
      break;
    }
    lua_pushvalue(thread, 1);
    lua_insert(thread, -2);
    if (lua_pcall(thread, 1, 1, 0) == LUA_OK) break;
  }
  lua_pushboolean(thread, 0);
  lua_insert(thread, -2);
  return 2;
}

/// Lua's own calls the handler where the error is raised, which may be where instructions are not counted.
int call_with_handler(lua_State* thread) {
  constexpr int kPrice = 200;
  spend(thread, kPrice);
  luaL_checktype(thread, 2, LUA_TFUNCTION);
  lua_pushvalue(thread, 1);
  lua_copy(thread, 2, 1);
  lua_replace(thread, 2);
  return finish_xpcall(thread, lua_pcallk(thread, lua_gettop(thread) - 2, LUA_MULTRET, 0, 0, finish_xpcall),
                       0);
}

int seeded_random(lua_State* thread) {
  constexpr lua_Unsigned kWidestRange = 0xFFFF'FFFEU;
  constexpr int kFractionBits = 53;
  Rng& dice = *Sandbox::of(thread).terms().dice;
  if (lua_gettop(thread) == 0) {
    lua_pushnumber(thread,
                   std::ldexp(static_cast<double>(dice.next() >> (64U - kFractionBits)), -kFractionBits));
    return 1;
  }
  if (lua_gettop(thread) > 2) return luaL_error(thread, "wrong number of arguments");
  const bool has_both = lua_gettop(thread) > 1;
  if (!has_both && luaL_checkinteger(thread, 1) == 0) {
    lua_pushinteger(thread, static_cast<lua_Integer>(dice.next()));
    return 1;
  }
  const lua_Integer low = has_both ? luaL_checkinteger(thread, 1) : 1;
  const lua_Integer high = luaL_checkinteger(thread, has_both ? 2 : 1);
  luaL_argcheck(thread, low <= high, has_both ? 2 : 1, "interval is empty");
  const lua_Unsigned range = static_cast<lua_Unsigned>(high) - static_cast<lua_Unsigned>(low);
  lua_Unsigned offset = range <= kWidestRange ? dice.below(range + 1) : dice.next();
  if (offset > range) offset %= range + 1;
  lua_pushinteger(thread, static_cast<lua_Integer>(static_cast<lua_Unsigned>(low) + offset));
  return 1;
}

lua_Integer length_of_first(lua_State* thread) {
  return lua_type(thread, 1) == LUA_TSTRING ? static_cast<lua_Integer>(lua_rawlen(thread, 1)) : 0;
}

/// An error is a C++ exception, which takes as long as some hundreds of instructions.
lua_Integer price_of_catching(lua_State* /*thread*/) { return 200; }

}  // namespace

void put_price_on(lua_State* state, const char* name, lua_Integer (*price)(lua_State*)) {
  lua_getfield(state, -1, name);
  *static_cast<Price*>(lua_newuserdatauv(state, sizeof(Price), 0)) = {price};
  lua_pushcclosure(state, call_priced, 2);
  lua_setfield(state, -2, name);
}

void remove_fields(lua_State* state, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    lua_pushnil(state);
    lua_setfield(state, -2, name);
  }
}

void push_weak_table(lua_State* state, const char* mode) {
  lua_newtable(state);
  lua_createtable(state, 0, 1);
  lua_pushstring(state, mode);
  lua_setfield(state, -2, "__mode");
  lua_setmetatable(state, -2);
}

void push_as_string(lua_State* thread, int index) {
  constexpr int kPrice = 20;
  spend(thread, kPrice);
  index = lua_absindex(thread, index);
  if (lua_type(thread, index) <= LUA_TSTRING) {
    luaL_tolstring(thread, index, nullptr);
  } else if (luaL_callmeta(thread, index, "__tostring") == 0) {
    lua_pushstring(thread, luaL_typename(thread, index));
  } else if (lua_type(thread, -1) != LUA_TSTRING) {
    luaL_error(thread, "'__tostring' must return a string");
  }
}

void open_basics(lua_State* state) {
  luaopen_base(state);
  remove_fields(state, {"collectgarbage", "dofile", "load", "loadfile", "print", "warn"});
  put_price_on(state, "tonumber", length_of_first);
  put_price_on(state, "pcall", price_of_catching);
  lua_register(state, "tostring", to_string_of);
  lua_register(state, "setmetatable", set_metatable);
  lua_register(state, "xpcall", call_with_handler);

  luaopen_math(state);
  remove_fields(state, {"randomseed"});
  lua_pushcfunction(state, seeded_random);
  lua_setfield(state, -2, "random");
  lua_setglobal(state, "math");
  lua_settop(state, 0);
}

}  // namespace riffle::world
