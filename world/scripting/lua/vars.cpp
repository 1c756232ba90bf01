#include "world/scripting/lua/vars.hpp"

#include <algorithm>

#include "world/base/units.hpp"
#include "world/base/work.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/undoing.hpp"
#include "world/scripting/lua/zone_script.hpp"
#include "world/scripting/sandbox/json.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostOpenTables = 500;

std::string name_of_var(const ScriptCall& call, const ScriptStateOwner& owner) {
  if (lua_type(call.thread, 2) != LUA_TSTRING) call.refuse(2, "a string for a var's name");
  std::string name{call.raw_text(2)};
  if (name.empty() || printable(name) != name) call.refuse(2, "a name of visible characters");
  return prefix_of_vars(call.script(), owner) + name;
}

auto open_table_of(HandlerRun& run, const ScriptStateOwner& owner, const std::string& name) {
  count_work(cost::kGlance, run.open_tables.size());
  return std::ranges::find_if(run.open_tables, [&](const HandlerRun::OpenTable& open) {
    return open.name == name && open.owner == owner;
  });
}

void close_table(ScriptCall& call, const ScriptStateOwner& owner, const std::string& name) {
  const auto open = open_table_of(call.run(), owner, name);
  if (open == call.run().open_tables.end()) return;
  luaL_unref(call.thread, LUA_REGISTRYINDEX, open->table);
  call.run().open_tables.erase(open);
}

/// For the value on top of the stack, if that is a table.
void keep_open(ScriptCall& call, const ScriptStateOwner& owner, const std::string& name) {
  if (!lua_istable(call.thread, -1)) return;
  if (call.run().open_tables.size() == kMostOpenTables)
    throw ScriptError("a handler can use only 500 tables from vars");
  std::string json = to_json(call.thread, -1);
  lua_pushvalue(call.thread, -1);
  call.run().open_tables.push_back({owner, name, luaL_ref(call.thread, LUA_REGISTRYINDEX), std::move(json)});
}

void store(ScriptCall& call, const ScriptStateOwner& owner, Var var) {
  constexpr int kPriceOfWriting = 50;
  spend(call.thread, kPriceOfWriting);
  call.refuse_in_view("a write to vars");
  check_reach(call, owner);
  World& world = call.world();
  const Var* old = find_var(script_state_of(world, owner), var.name);
  if (old != nullptr ? *old == var : var.value.empty()) return;
  if (const std::optional<std::string> why_not = check_room_for(world, owner, var))
    throw ScriptError(*why_not);

  call.journal().note(
      {change::Write{lasting_form(world, owner), old != nullptr ? *old : Var{var.name}, var.value}});
  call.journal().rest_on(owner, var.name);
  put_var(world, owner, std::move(var));
}

void push_var(ScriptCall& call, const ScriptStateOwner& owner, const std::string& name) {
  HandlerRun& run = call.run();
  const Var* var = find_var(script_state_of(run.world, owner), name);
  const auto open = open_table_of(run, owner, name);
  if (open != run.open_tables.end() && var != nullptr && var->value == open->json) {
    lua_rawgeti(call.thread, LUA_REGISTRYINDEX, open->table);
    return;
  }
  close_table(call, owner, name);
  if (var == nullptr) return lua_pushnil(call.thread);
  push_json(call.thread, var->value);
  keep_open(call, owner, name);
  // A builder may have written it with other blanks.
  if (lua_istable(call.thread, -1) && var->value != run.open_tables.back().json && !run.handler.is_view())
    put_var(run.world, owner, {name, run.open_tables.back().json, var->zone});
}

}  // namespace

int read_var(lua_State* thread) {
  return invoke(thread, "vars", [](ScriptCall& call) {
    const ScriptStateOwner owner = call.owner_of(owner_of_vars(call.thread, 1));
    push_var(call, owner, name_of_var(call, owner));
    return 1;
  });
}

int write_var(lua_State* thread) {
  return invoke(thread, "vars", [](ScriptCall& call) {
    const ScriptStateOwner owner = call.owner_of(owner_of_vars(call.thread, 1));
    const std::string name = name_of_var(call, owner);
    store(call, owner, {name, to_json(call.thread, 3), call.script().zone});
    close_table(call, owner, name);
    keep_open(call, owner, name);
    return 0;
  });
}

int walk_vars(lua_State* thread) {
  return invoke(thread, "vars", [](ScriptCall& call) {
    const ScriptStateOwner owner = call.owner_of(owner_of_vars(call.thread, 1));
    lua_getfield(call.thread, LUA_REGISTRYINDEX, "pairs");
    lua_newtable(call.thread);
    const std::string prefix = prefix_of_vars(call.script(), owner);
    for (const Var& var : SmallList<Var>{script_state_of(call.world(), owner).vars}) {
      spend(call.thread, 20);
      if (!var.name.starts_with(prefix)) continue;
      push_var(call, owner, var.name);
      lua_setfield(call.thread, -2, var.name.substr(prefix.size()).c_str());
    }
    lua_call(call.thread, 1, 3);
    return 3;
  });
}

int write_tables_back(lua_State* thread) {
  return invoke(thread, "vars", [](ScriptCall& call) {
    for (HandlerRun::OpenTable& open : call.run().open_tables) {
      lua_rawgeti(call.thread, LUA_REGISTRYINDEX, open.table);
      std::string json = to_json(call.thread, -1);
      lua_pop(call.thread, 1);
      if (json == open.json) continue;
      open.json = json;
      store(call, open.owner, {open.name, std::move(json), call.script().zone});
    }
    return 0;
  });
}

}  // namespace riffle::world
