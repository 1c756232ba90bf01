#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>
#include <vector>

#include "world/scripting/sandbox/library.hpp"

namespace riffle::world {
namespace {

/// A key of a table, as far as its place among the others goes.
struct SortKey {
  int type = LUA_TNIL;
  long double number = 0;  ///< It holds every integer exactly.
  std::string_view text;

  bool operator<(const SortKey& other) const {
    return std::tie(type, number, text) < std::tie(other.type, other.number, other.text);
  }
};

constexpr int kPriceOfAKey = 4;
constexpr std::size_t kBytesComparedInAnInstruction = 256;

SortKey sort_key_at(lua_State* thread, int index) {
  SortKey key{lua_type(thread, index)};
  if (key.type == LUA_TBOOLEAN) {
    key.number = lua_toboolean(thread, index);
  } else if (lua_isinteger(thread, index) != 0) {
    key.number = static_cast<long double>(lua_tointeger(thread, index));
  } else if (key.type == LUA_TNUMBER) {
    key.number = lua_tonumber(thread, index);
  } else if (key.type == LUA_TSTRING) {
    key.text = check_text(thread, index);
  } else if (key.type == LUA_TUSERDATA) {
    key.number = static_cast<long double>(*static_cast<const std::uint64_t*>(lua_touserdata(thread, index)));
  } else if (key.type != LUA_TNIL) {
    key.number = static_cast<long double>(Sandbox::birth_of(thread, index));
  }
  return key;
}

std::int64_t price_of(const SortKey& key) {
  return kPriceOfAKey + static_cast<std::int64_t>(key.text.size() / kBytesComparedInAnInstruction);
}

int next_in_order(lua_State* thread) {
  luaL_checktype(thread, 1, LUA_TTABLE);
  lua_settop(thread, 2);
  const SortKey after = sort_key_at(thread, 2);
  std::optional<SortKey> least;
  std::int64_t price = 0;
  lua_pushnil(thread);
  for (lua_pushnil(thread); lua_next(thread, 1) != 0; lua_pop(thread, 1)) {
    const SortKey key = sort_key_at(thread, -2);
    price += price_of(key);
    if (!(after < key) || (least && *least < key)) continue;
    least = key;
    lua_copy(thread, -2, 3);
  }
  spend(thread, price);
  if (!least) return 1;
  lua_pushvalue(thread, 3);
  lua_rawget(thread, 1);
  return 2;
}

/// Its upvalues are the table, its keys, and how many of those it has given.
int step_through_keys(lua_State* thread) {
  for (lua_Integer given = lua_tointeger(thread, lua_upvalueindex(3)) + 1;; ++given) {
    spend(thread, kPriceOfAKey);
    if (lua_rawgeti(thread, lua_upvalueindex(2), given) == LUA_TNIL) return 1;
    lua_pushinteger(thread, given);
    lua_replace(thread, lua_upvalueindex(3));
    lua_pushvalue(thread, -1);
    if (lua_rawget(thread, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(thread, 2);
  }
}

int pairs_in_order(lua_State* thread) {
  luaL_checkany(thread, 1);
  if (luaL_getmetafield(thread, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(thread, 1);
    lua_call(thread, 1, 3);
    return 3;
  }
  luaL_checktype(thread, 1, LUA_TTABLE);
  lua_settop(thread, 1);
  push_sorted_keys(thread, 1);
  lua_pushinteger(thread, 0);
  lua_pushcclosure(thread, step_through_keys, 3);
  return 1;
}

/// A `__len` could tell the price one length, and the function another.
lua_Integer plain_length(lua_State* thread) {
  luaL_checktype(thread, 1, LUA_TTABLE);
  luaL_argcheck(thread, luaL_getmetafield(thread, 1, "__len") == LUA_TNIL, 1,
                "a table with __len will not do here");
  return static_cast<lua_Integer>(lua_rawlen(thread, 1));
}

/// Of the indexes from `first` to `last`, but no more than any script could pay for.
lua_Integer span_of(lua_Integer first, lua_Integer last) {
  constexpr lua_Unsigned kBeyondPaying = lua_Unsigned{1} << 40U;
  if (last < first) return 0;
  return static_cast<lua_Integer>(
             std::min(static_cast<lua_Unsigned>(last) - static_cast<lua_Unsigned>(first), kBeyondPaying)) +
         1;
}

lua_Integer price_of_insert(lua_State* thread) {
  const lua_Integer length = plain_length(thread);
  return lua_gettop(thread) == 3 ? span_of(std::max<lua_Integer>(luaL_checkinteger(thread, 2), 1), length)
                                 : 0;
}

lua_Integer price_of_remove(lua_State* thread) {
  const lua_Integer length = plain_length(thread);
  return span_of(std::max<lua_Integer>(luaL_optinteger(thread, 2, length), 1), length);
}

lua_Integer price_of_move(lua_State* thread) {
  return kPriceOfAKey * span_of(luaL_checkinteger(thread, 2), luaL_checkinteger(thread, 3));
}

lua_Integer price_of_concat(lua_State* thread) {
  constexpr int kPriceOfAPart = 20;
  const lua_Integer length = plain_length(thread);
  return kPriceOfAPart * span_of(luaL_optinteger(thread, 3, 1), luaL_optinteger(thread, 4, length));
}

lua_Integer price_of_unpack(lua_State* thread) {
  const lua_Integer length = plain_length(thread);
  const lua_Integer count = span_of(luaL_optinteger(thread, 2, 1), luaL_optinteger(thread, 3, length));
  if (count > kMostValues) luaL_error(thread, "a call can return at most %d values", kMostValues);
  return count;
}

lua_Integer number_of_arguments(lua_State* thread) { return lua_gettop(thread); }

/// The values to be sorted are in the table at index 3.
bool comes_before(lua_State* thread, lua_Integer one, lua_Integer other) {
  constexpr int kPriceOfComparing = 6;
  spend(thread, kPriceOfComparing);
  const bool has_order = !lua_isnil(thread, 2);
  if (has_order) lua_pushvalue(thread, 2);
  lua_rawgeti(thread, 3, one);
  lua_rawgeti(thread, 3, other);
  if (lua_type(thread, -1) == LUA_TSTRING)
    spend(thread, static_cast<std::int64_t>(lua_rawlen(thread, -1) / kBytesComparedInAnInstruction));
  if (has_order) lua_call(thread, 2, 1);
  const bool is_before = (has_order ? lua_toboolean(thread, -1) : lua_compare(thread, -2, -1, LUA_OPLT)) != 0;
  lua_settop(thread, 3);
  return is_before;
}

/// Lua's own takes its pivots from the clock. This merges runs, which is stable, and safe whatever the order
/// says.
int sort_by_merging(lua_State* thread) {
  const lua_Integer length = plain_length(thread);
  if (!lua_isnoneornil(thread, 2)) luaL_checktype(thread, 2, LUA_TFUNCTION);
  spend(thread, kPriceOfAKey * span_of(1, length));
  lua_settop(thread, 2);
  lua_createtable(thread, static_cast<int>(length), 0);
  for (lua_Integer index = 1; index <= length; ++index) {
    lua_geti(thread, 1, index);
    lua_rawseti(thread, 3, index);
  }

  std::vector<lua_Integer> order(static_cast<std::size_t>(length));
  std::iota(order.begin(), order.end(), 1);
  std::vector<lua_Integer> merged(order.size());
  for (lua_Integer run = 1; run < length; run *= 2) {
    for (lua_Integer start = 0; start < length; start += 2 * run) {
      const auto middle = order.begin() + std::min(start + run, length);
      std::merge(order.begin() + start, middle, middle, order.begin() + std::min(start + 2 * run, length),
                 merged.begin() + start,
                 [&](lua_Integer one, lua_Integer other) { return comes_before(thread, one, other); });
    }
    order.swap(merged);
  }

  lua_Integer index = 0;
  for (const lua_Integer from : order) {
    lua_rawgeti(thread, 3, from);
    lua_seti(thread, 1, ++index);
  }
  return 0;
}

}  // namespace

lua_Integer push_sorted_keys(lua_State* thread, int table) {
  table = lua_absindex(thread, table);
  luaL_checkstack(thread, 4, nullptr);
  std::vector<std::pair<SortKey, lua_Integer>> keys;
  std::int64_t price = 0;
  lua_newtable(thread);
  for (lua_pushnil(thread); lua_next(thread, table) != 0;) {
    lua_pop(thread, 1);
    price += price_of(keys.emplace_back(sort_key_at(thread, -1), std::ssize(keys) + 1).first);
    lua_pushvalue(thread, -1);
    lua_rawseti(thread, -3, std::ssize(keys));
  }
  // It is paid all at once, since the order in which the keys came is not the same in every run.
  spend(thread, price * (1 + static_cast<std::int64_t>(std::bit_width(keys.size())) / 2));
  std::sort(keys.begin(), keys.end(),
            [](const auto& one, const auto& other) { return one.first < other.first; });

  lua_createtable(thread, static_cast<int>(keys.size()), 0);
  lua_Integer index = 0;
  for (const auto& [key, from] : keys) {
    lua_rawgeti(thread, -2, from);
    lua_rawseti(thread, -2, ++index);
  }
  lua_remove(thread, -2);
  return index;
}

void open_tables(lua_State* state) {
  lua_register(state, "next", next_in_order);
  lua_register(state, "pairs", pairs_in_order);
  luaopen_table(state);
  put_price_on(state, "insert", price_of_insert);
  put_price_on(state, "remove", price_of_remove);
  put_price_on(state, "move", price_of_move);
  put_price_on(state, "concat", price_of_concat);
  put_price_on(state, "unpack", price_of_unpack);
  put_price_on(state, "pack", number_of_arguments);
  lua_pushcfunction(state, sort_by_merging);
  lua_setfield(state, -2, "sort");
  lua_setglobal(state, "table");
}

}  // namespace riffle::world
