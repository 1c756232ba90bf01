#include "world/scripting/lua/lua_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/scripting/sandbox/library.hpp"

namespace riffle::world {

LuaFields::LuaFields(const ScriptCall& call, int table, std::string_view what,
                     const std::vector<std::string_view>& known)
    : call_(call), table_(table), what_(what) {
  lua_State* thread = call.thread;
  luaL_checkstack(thread, LUA_MINSTACK, nullptr);
  if (!lua_istable(thread, table)) call.refuse(table, fmt::format("a table for {}", what));
  push_sorted_keys(thread, table);
  for_each_element(thread, lua_gettop(thread), [&](int key) {
    if (lua_type(thread, key) != LUA_TSTRING)
      throw ScriptError(fmt::format("{} has only named keys, such as {}", what, in_quotes(known.front())));
    const std::string_view name = check_text(thread, key);
    if (std::ranges::count(known, name) == 0)
      throw ScriptError(fmt::format("{} has no key {}{}", what, in_quotes(name), suggestion(name, known)));
  });
  lua_pop(thread, 1);
}

int LuaFields::push(const char* key) const {
  lua_pushstring(call_.thread, key);
  return lua_rawget(call_.thread, table_);
}

void LuaFields::refuse(std::string_view key, std::string_view wanted) const {
  throw ScriptError(fmt::format("{}'s {} must be {}", what_, in_quotes(key), wanted));
}

bool LuaFields::has(const char* key) const {
  const bool is_there = push(key) != LUA_TNIL;
  lua_pop(call_.thread, 1);
  return is_there;
}

bool LuaFields::is_false(const char* key) const {
  const bool is_so = push(key) == LUA_TBOOLEAN && !call_.truth(-1);
  lua_pop(call_.thread, 1);
  return is_so;
}

std::string LuaFields::string(const char* key) const {
  if (!has(key)) return {};
  const int type = push(key);
  if (type != LUA_TSTRING && type != LUA_TNUMBER) refuse(key, "a string");
  std::string text = printable(call_.raw_text(lua_gettop(call_.thread)));
  lua_pop(call_.thread, 1);
  return text;
}

Text LuaFields::prose(const char* key) const {
  if (!has(key)) return {};
  const int type = push(key);
  if (type != LUA_TSTRING && type != LUA_TNUMBER && type != LUA_TTABLE) refuse(key, "text");
  Text text = call_.prose(lua_gettop(call_.thread));
  lua_pop(call_.thread, 1);
  return text;
}

Thing& LuaFields::creature(const char* key) const {
  push(key);
  const int top = lua_gettop(call_.thread);
  const std::optional<Handle> handle = handle_at(call_.thread, top);
  if (!handle || handle->kind != HandleKind::creature) refuse(key, "a creature");
  Thing& found = call_.creature(top);
  lua_pop(call_.thread, 1);
  return found;
}

void LuaFields::each(const char* key, const std::function<void(int)>& read) const {
  if (!has(key)) return;
  push(key);
  const int list = lua_gettop(call_.thread);
  if (!is_plain_list(call_.thread, list)) refuse(key, "a list");
  for_each_element(call_.thread, list, read);
  lua_pop(call_.thread, 1);
}

bool is_plain_list(lua_State* thread, int index) {
  if (!lua_istable(thread, index)) return false;
  lua_Integer keys = 0;
  for (lua_pushnil(thread); lua_next(thread, index) != 0; lua_pop(thread, 1)) {
    spend(thread, 1);
    ++keys;
  }
  lua_Integer elements = 0;
  for_each_element(thread, index, [&](int /*element*/) { ++elements; });
  return elements == keys;
}

void for_each_element(lua_State* thread, int list, const std::function<void(int)>& read) {
  for (lua_Integer position = 1; lua_rawgeti(thread, list, position) != LUA_TNIL; ++position) {
    spend(thread, 1);
    read(lua_gettop(thread));
    lua_pop(thread, 1);
  }
  lua_pop(thread, 1);
}

}  // namespace riffle::world
