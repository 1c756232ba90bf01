#include "world/scripting/sandbox/json.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/scripting/sandbox/library.hpp"

namespace riffle::world {
namespace {

constexpr int kDeepestTable = 16;
constexpr std::size_t kLongestJson = 1U << 20U;
constexpr int kPriceOfAValue = 20;

std::optional<lua_Integer> whole_number_in(std::string_view text) {
  lua_Integer number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() ? std::optional{number} : std::nullopt;
}

class JsonWriter {
 public:
  enum class Use : std::uint8_t { vars, gmcp };

  JsonWriter(lua_State* thread, Use use) : thread_(thread), use_(use) {}

  void add(int index, int depth) {
    spend(thread_, kPriceOfAValue);
    if (json.size() > kLongestJson) throw ScriptError(fmt::format("that is far too big for {}", holder()));
    switch (lua_type(thread_, index)) {
      case LUA_TBOOLEAN:
        json += lua_toboolean(thread_, index) != 0 ? "true" : "false";
        return;
      case LUA_TNUMBER:
        return add_number(index);
      case LUA_TSTRING:
        return add_string(check_text(thread_, index));
      case LUA_TTABLE:
        return add_table(lua_absindex(thread_, index), depth);
      case LUA_TUSERDATA:
        if (use_ == Use::gmcp) throw ScriptError("GMCP messages cannot hold a handle; send its name or id");
        throw ScriptError(
            "vars cannot hold a handle, which would not outlast a restart; keep its name or id");
      default:
        throw ScriptError(fmt::format("{} cannot hold a {}", holder(), luaL_typename(thread_, index)));
    }
  }

  std::string json;

 private:
  [[nodiscard]] std::string_view holder() const { return use_ == Use::vars ? "vars" : "GMCP messages"; }

  void add_number(int index) {
    if (lua_isinteger(thread_, index) != 0) {
      json += std::to_string(lua_tointeger(thread_, index));
      return;
    }
    const double number = lua_tonumber(thread_, index);
    if (number != 0 && !std::isnormal(number))
      throw ScriptError(fmt::format("{} cannot hold the number {}", holder(), std::abs(number)));
    const std::string digits = fmt::format("{}", number);
    json += digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "");
  }

  void add_string(std::string_view text) {
    spend(thread_, std::ssize(text) / 4);
    if (!is_utf8(text)) throw ScriptError(fmt::format("{} hold only text in UTF-8", holder()));
    json += string_literal(text);
  }

  void add_key(int index) {
    const std::string mark = use_ == Use::vars ? "#" : "";
    if (lua_isinteger(thread_, index) != 0)
      return add_string(fmt::format("{}{}", mark, lua_tointeger(thread_, index)));
    if (lua_type(thread_, index) != LUA_TSTRING)
      throw ScriptError(fmt::format("a table in {} has only strings and whole numbers for keys", holder()));
    const std::string key{check_text(thread_, index)};
    add_string(key.starts_with('#') ? mark + key : key);
  }

  [[nodiscard]] bool are_one_to(lua_Integer count) const {
    for (lua_Integer position = 1; position <= count; ++position) {
      lua_rawgeti(thread_, -1, position);
      const bool is_in_place = lua_isinteger(thread_, -1) != 0 && lua_tointeger(thread_, -1) == position;
      lua_pop(thread_, 1);
      if (!is_in_place) return false;
    }
    return true;
  }

  void add_table(int table, int depth) {
    if (depth == kDeepestTable)
      throw ScriptError(
          fmt::format("a table in {} can nest {} deep, and cannot hold itself", holder(), kDeepestTable));
    const lua_Integer count = push_sorted_keys(thread_, table);
    const bool is_list = are_one_to(count);
    json += is_list ? '[' : '{';
    for (lua_Integer position = 1; position <= count; ++position) {
      if (position > 1) json += ", ";
      lua_rawgeti(thread_, -1, position);
      if (!is_list) {
        add_key(-1);
        json += ": ";
      }
      lua_rawget(thread_, table);
      add(-1, depth + 1);
      lua_pop(thread_, 1);
    }
    lua_pop(thread_, 1);
    json += is_list ? ']' : '}';
  }

  lua_State* thread_;
  Use use_;
};

void push_key(lua_State* thread, const std::string& key) {
  const auto number = key.starts_with('#') ? whole_number_in(std::string_view{key}.substr(1)) : std::nullopt;
  if (number) return lua_pushinteger(thread, *number);
  lua_pushstring(thread, key.c_str() + (key.starts_with("##") ? 1 : 0));
}

void push_node(lua_State* thread, const Node& node) {
  spend(thread, kPriceOfAValue);
  luaL_checkstack(thread, 3, nullptr);
  switch (node.type) {
    case Node::Type::other:
      return lua_pushnil(thread);
    case Node::Type::boolean:
      return lua_pushboolean(thread, static_cast<int>(node.integer));
    case Node::Type::integer:
      return lua_pushinteger(thread, node.integer);
    case Node::Type::fraction:
      return lua_pushnumber(thread, node.fraction);
    case Node::Type::text:
      return push_text(thread, node.text.c_str());
    case Node::Type::list:
    case Node::Type::table:
      break;
  }
  lua_newtable(thread);
  lua_Integer position = 0;
  for (const Node& child : node.children) {
    if (node.type == Node::Type::list) {
      lua_pushinteger(thread, ++position);
    } else {
      push_key(thread, child.key);
    }
    push_node(thread, child);
    lua_rawset(thread, -3);
  }
}

}  // namespace

std::string to_json(lua_State* thread, int index) {
  JsonWriter writer{thread, JsonWriter::Use::vars};
  if (!lua_isnil(thread, index)) writer.add(index, 0);
  return std::move(writer.json);
}

std::string to_gmcp_json(lua_State* thread, int index) {
  JsonWriter writer{thread, JsonWriter::Use::gmcp};
  if (!lua_isnil(thread, index)) writer.add(index, 0);
  return std::move(writer.json);
}

void push_json(lua_State* thread, const std::string& json) {
  if (const std::optional<lua_Integer> number = whole_number_in(json))
    return lua_pushinteger(thread, *number);
  spend(thread, std::ssize(json) / 4);
  std::vector<Diagnostic> ignored;
  Findings findings{"", ignored};
  push_node(thread, parse_json(json, findings).value_or(Node{}));
}

}  // namespace riffle::world
