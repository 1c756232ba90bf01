#include <fmt/format.h>

#include <ranges>

#include "world/content/documents/diagnostic.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/state/authors.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/zone_script.hpp"
#include "world/scripting/sandbox/json.hpp"

// Saved tables with a row for each key.

namespace riffle::world {
namespace {

constexpr std::size_t kLongestStoreKey = 200;
constexpr std::int64_t kMostRowsAtOnce = 1000;
constexpr std::int64_t kUsualRowsAtOnce = 100;

StoreName store_named_by(const ScriptCall& call) {
  const Handle handle = call.handle();
  return {std::string{handle.zone}, std::string{handle.name}};
}

const Store& store_of(const ScriptCall& call) { return call.world().stores.store(store_named_by(call)); }

StoreKey store_key_at(const ScriptCall& call, int argument) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (lua_type(call.thread, argument) == LUA_TNUMBER)
    return call.whole(argument, Limits::min(), Limits::max());
  if (lua_type(call.thread, argument) != LUA_TSTRING)
    call.refuse(argument, "a string or a whole number for a key");
  std::string text{call.raw_text(argument)};
  if (text.size() > kLongestStoreKey || printable(text) != text)
    call.refuse(argument, fmt::format("a key of at most {} bytes, all of them visible", kLongestStoreKey));
  return text;
}

int open_store(ScriptCall& call) {
  const auto [zone, name] = call.zoned_name(1);
  push_handle(call.thread, {.kind = HandleKind::store, .zone = zone, .name = name});
  return 1;
}

int get_row(ScriptCall& call) {
  const std::string value = call.world().stores.entry({store_named_by(call), store_key_at(call, 2)}).value;
  if (value.empty()) return call.give_nil();
  push_json(call.thread, value);
  return 1;
}

/// Null unless a player set the handler off, in person or through a pet.
const Thing* player_behind_write(const ScriptCall& call) {
  const Thing* actor = call.world().things.find(call.run().actor);
  return actor != nullptr ? author_of(call.world(), *actor) : nullptr;
}

void check_room_for_row(const ScriptCall& call, const StoreAddress& address, const StoreEntry& before,
                        const StoreEntry& after) {
  const ScriptLimits& limits = call.script().limits;
  const std::string& zone = address.store.zone;
  const StoreUsage& usage = call.world().stores.usage(zone);
  if (std::ssize(after.value) > limits.vars_bytes)
    throw ScriptError(fmt::format("one row can hold {} bytes (limits.vars_bytes)", limits.vars_bytes));
  const std::int64_t more = bytes_of_row(address.key, after.value) - bytes_of_row(address.key, before.value);
  if (more > 0 && usage.bytes + more > limits.store_kib * std::int64_t{1024})
    throw ScriptError(fmt::format("the stores of the zone {} would hold over {} KiB (limits.store_kib)", zone,
                                  limits.store_kib));

  const bool is_new = before.value.empty();
  if (is_new && usage.rows >= limits.store_rows)
    throw ScriptError(fmt::format("the stores of the zone {} have {} rows already (limits.store_rows)", zone,
                                  limits.store_rows));
  const auto theirs = usage.rows_by_player.find(after.by);
  const std::int64_t rows_of_player = theirs != usage.rows_by_player.end() ? theirs->second : 0;
  if (is_new && after.by != CharacterId{} && rows_of_player >= limits.store_rows_per_player)
    throw ScriptError(fmt::format(
        "this player has caused {} rows in the stores of the zone {} already (limits.store_rows_per_player)",
        limits.store_rows_per_player, zone));
}

int set_row(ScriptCall& call) {
  World& world = call.world();
  const StoreAddress address{store_named_by(call), store_key_at(call, 2)};
  lua_settop(call.thread, 3);
  StoreEntry after{to_json(call.thread, 3)};
  const StoreEntry before = world.stores.entry(address);
  if (after.value == before.value) return 0;

  const Thing* player = player_behind_write(call);
  if (!after.value.empty()) {
    after.by = before.value.empty() && player != nullptr ? player->character->id : before.by;
    check_room_for_row(call, address, before, after);
  }
  call.journal().note({change::Row{address, before, after.value}});
  call.journal().rest_on(address);
  world.stores.put(address, std::move(after));
  if (player != nullptr && !player->character->guest) world.ledger.commit_before_telling();
  return 0;
}

/// Adds `{ key = ..., value = ... }` to the list on top of the stack.
void append_row(ScriptCall& call, const StoreKey& key, const StoreEntry& entry) {
  constexpr int kPriceOfARow = 20;
  spend(call.thread, kPriceOfARow);
  lua_createtable(call.thread, 0, 2);
  std::visit(Overloaded{[&](std::int64_t number) { call.give_number(number); },
                        [&](const std::string& text) { call.give_text(text); }},
             key);
  lua_setfield(call.thread, -2, "key");
  push_json(call.thread, entry.value);
  lua_setfield(call.thread, -2, "value");
  lua_rawseti(call.thread, -2, static_cast<lua_Integer>(lua_rawlen(call.thread, -2)) + 1);
}

struct RowRange {
  std::optional<StoreKey> least;
  std::optional<StoreKey> most;
  std::int64_t limit = kUsualRowsAtOnce;
  bool is_reversed = false;

  void start_at(const StoreKey& key) { least = least ? std::max(*least, key) : key; }
  void end_at(const StoreKey& key) { most = most ? std::min(*most, key) : key; }
};

RowRange row_range_at(const ScriptCall& call, int argument) {
  RowRange range;
  if (!call.has(argument)) return range;
  if (!lua_istable(call.thread, argument)) call.refuse(argument, "a table");
  for (lua_pushnil(call.thread); lua_next(call.thread, argument) != 0; lua_pop(call.thread, 1)) {
    const int value = lua_gettop(call.thread);
    const std::string_view field = lua_type(call.thread, -2) == LUA_TSTRING ? call.raw_text(value - 1) : "";
    if (field == "from") {
      range.start_at(store_key_at(call, value));
    } else if (field == "to") {
      range.end_at(store_key_at(call, value));
    } else if (field == "prefix") {
      const std::string prefix{call.raw_text(value)};
      range.start_at(prefix);
      range.end_at(prefix + '\xff');  // No text has that byte.
    } else if (field == "limit") {
      range.limit = call.whole(value, 0, kMostRowsAtOnce);
    } else if (field == "reverse") {
      range.is_reversed = call.truth(value);
    } else {
      throw ScriptError("range takes only from, to, prefix, limit and reverse");
    }
  }
  return range;
}

int rows_in_range(ScriptCall& call) {
  const RowRange range = row_range_at(call, 2);
  const auto& rows = store_of(call).rows;
  lua_newtable(call.thread);
  if (range.least && range.most && *range.most < *range.least) return 1;
  auto first = range.least ? rows.lower_bound(*range.least) : rows.begin();
  auto last = range.most ? rows.upper_bound(*range.most) : rows.end();
  for (std::int64_t left = range.limit; left > 0 && first != last; --left) {
    const auto& [key, entry] = range.is_reversed ? *--last : *first++;
    append_row(call, key, entry);
  }
  return 1;
}

int give_ranked(ScriptCall& call, const Store& store, const auto& ranks) {
  std::int64_t left = call.whole(2, 0, kMostRowsAtOnce);
  lua_newtable(call.thread);
  for (const StoreRank& rank : ranks) {
    if (left-- == 0) break;
    append_row(call, *rank.key, store.rows.at(*rank.key));
  }
  return 1;
}

int top_rows(ScriptCall& call) {
  const Store& store = store_of(call);
  return give_ranked(call, store, store.ranking);
}

int bottom_rows(ScriptCall& call) {
  const Store& store = store_of(call);
  return give_ranked(call, store, store.ranking | std::views::reverse);
}

}  // namespace

std::vector<Member> store_members() {
  using Form = Member::Form;
  constexpr HandleKinds kStores{HandleKind::store};
  return {
      {{},
       Form::query,
       "store",
       "name: string",
       "Store",
       "A saved table of this zone's, or with `zone:name` of another's. It needs no making.",
       open_store},
      {kStores, Form::query, "get", "key: Key", "any", "A copy of the row's value, or nil.", get_row},
      {kStores, Form::taking, "set", "key: Key, value: any", "",
       "Writes a copy of what `vars` could hold. Nil erases the row.", set_row},
      {kStores, Form::property, "count", "", "integer", "How many rows it has.",
       [](ScriptCall& call) { return call.give_number(std::ssize(store_of(call).rows)); }},
      {kStores, Form::query, "range", "which?: Range", "Row[]",
       "Rows in the order of their keys, numbers first.", rows_in_range},
      {kStores, Form::query, "top", "count: integer", "Row[]",
       "The rows with the highest numbers, which for a table is its `score`. Equals go by their keys.",
       top_rows},
      {kStores, Form::query, "bottom", "count: integer", "Row[]", "The same, from the other end.",
       bottom_rows},
  };
}

}  // namespace riffle::world
