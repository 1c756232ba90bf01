#include "world/scripting/lua/handles.hpp"

#include <fmt/format.h>

#include <cstring>

#include "world/base/enum_names.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/state/uids.hpp"
#include "world/language/wording.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/vars.hpp"
#include "world/scripting/lua/zone_script.hpp"
#include "world/scripting/sandbox/library.hpp"

namespace riffle::world {
namespace {

/// A handle's userdata. Its two texts follow it.
struct StoredHandle {
  std::uint64_t order = 0;  ///< First, where the sandbox looks for it.
  bool is_vars = false;
  Handle handle;
};

// Their addresses are keys in Lua's registry.
const char kKnownHandles = 0;
const char kVarsMetatable = 0;
const std::array<char, names_of(HandleKind{}).size()> kHandleMetatables{};

const void* metatable_key(HandleKind kind) { return &kHandleMetatables.at(static_cast<std::size_t>(kind)); }

/// Scripts can come by no other userdata.
const StoredHandle* stored_at(lua_State* thread, int index) {
  return lua_type(thread, index) == LUA_TUSERDATA
             ? static_cast<const StoredHandle*>(lua_touserdata(thread, index))
             : nullptr;
}

void push_new(lua_State* thread, Handle handle, bool is_vars) {
  void* memory = lua_newuserdatauv(thread, sizeof(StoredHandle) + handle.zone.size() + handle.name.size(), 1);
  char* texts = static_cast<char*>(memory) + sizeof(StoredHandle);
  for (std::string_view* text : {&handle.zone, &handle.name}) {
    *text = {texts, text->copy(texts, text->size())};
    texts += text->size();
  }
  new (memory) StoredHandle{++ZoneScript::of(thread).handles_made, is_vars, handle};
  lua_rawgetp(thread, LUA_REGISTRYINDEX, is_vars ? &kVarsMetatable : metatable_key(handle.kind));
  lua_setmetatable(thread, -2);
}

void push_identity(lua_State* thread, const Handle& handle) {
  if (handle.thing != ThingId{})
    return lua_pushinteger(
        thread, static_cast<lua_Integer>(std::uint64_t{handle.thing.generation} << 32U | handle.thing.slot));
  fmt::memory_buffer identity;
  identity.push_back(static_cast<char>('a' + static_cast<int>(handle.kind)));
  identity.push_back(static_cast<char>('a' + static_cast<int>(handle.definition)));
  if (handle.instance) identity.append(std::string_view{fmt::format_int{handle.instance->value}.c_str()});
  for (const std::string_view part : {handle.zone, handle.name}) {
    identity.push_back(':');
    identity.append(part);
  }
  push_text(thread, {identity.data(), identity.size()});
}

const Member& member_in_upvalue(lua_State* thread) {
  return *static_cast<const Member*>(lua_touserdata(thread, lua_upvalueindex(1)));
}

int call_member(lua_State* thread) {
  const Member& member = member_in_upvalue(thread);
  const int results = invoke(thread, member);
  return results == kYield ? lua_yield(thread, 0) : results;
}

void push_function(lua_State* thread, const Member& member) {
  lua_pushlightuserdata(
      thread,
      const_cast<Member*>(&member));  // NOLINT(cppcoreguidelines-pro-type-const-cast): it is only read
  if (member.form != Member::Form::property) lua_pushcclosure(thread, call_member, 1);
}

int no_such_member(lua_State* thread) {
  const HandleKind kind = stored_at(thread, 1)->handle.kind;
  std::vector<std::string_view> names;
  for (const Member& member : all_members()) {
    if (member.is_of(kind)) names.push_back(member.name);
  }
  const std::string_view name =
      lua_type(thread, 2) == LUA_TSTRING ? check_text(thread, 2) : luaL_typename(thread, 2);
  return luaL_error(
      thread, "%s",
      fmt::format("{} has no {}{}", enum_name(kind), in_quotes(name), suggestion(name, names)).c_str());
}

/// Its upvalue is a table of the functions and the properties of one kind of handle.
int index_handle(lua_State* thread) {
  lua_pushvalue(thread, 2);
  const int type = lua_rawget(thread, lua_upvalueindex(1));
  if (type == LUA_TNIL) return no_such_member(thread);
  return type == LUA_TFUNCTION ? 1 : invoke(thread, *static_cast<const Member*>(lua_touserdata(thread, -1)));
}

int refuse_assignment(lua_State* thread) {
  return luaL_error(
      thread, "a handle's fields cannot be set; call one of its functions, or keep the value in its vars");
}

/// `room "nave"` is the nave of whichever instance the handler runs in.
int are_same_handles(lua_State* thread) {
  const std::optional<Handle> one = handle_at(thread, 1);
  const std::optional<Handle> other = handle_at(thread, 2);
  const HandlerRun* run = ZoneScript::of(thread).run;
  bool are_same = one && other && run != nullptr && one->kind == other->kind;
  if (are_same && one->kind == HandleKind::place) {
    are_same = find_place(*run, *one) && find_place(*run, *one) == find_place(*run, *other);
  } else if (are_same) {
    are_same = one->kind == HandleKind::zone && one->zone == other->zone &&
               find_level(*run, *one) == find_level(*run, *other);
  }
  lua_pushboolean(thread, static_cast<int>(are_same));
  return 1;
}

int handle_as_string(lua_State* thread) {
  const Handle handle = stored_at(thread, 1)->handle;
  const HandlerRun* run = ZoneScript::of(thread).run;
  const Thing* thing = run != nullptr ? find_thing(*run, handle) : nullptr;
  const Thing* player = run != nullptr ? find_character(*run, handle) : nullptr;
  if (player != nullptr) {
    push_text(thread, player->character->name);
  } else if (thing != nullptr) {
    push_text(thread, is_unseen_staff(*thing) ? worded<"script.someone", "someone">() : name_of(*thing));
  } else if (handle.thing != ThingId{}) {
    push_text(thread, worded<"script.something_gone", "something that is gone">());
  } else if (handle.kind == HandleKind::place) {
    push_text(thread, fmt::format("{}:{}", handle.zone, handle.name));
  } else if (handle.kind == HandleKind::world) {
    push_text(thread, "the world");
  } else {
    push_text(thread, handle.name.empty() ? handle.zone : handle.name);
  }
  return 1;
}

void begin_metatable(lua_State* state, std::string_view name, std::initializer_list<luaL_Reg> metamethods) {
  lua_newtable(state);
  for (const char* field : {"__name", "__metatable"}) {
    push_text(state, name);
    lua_setfield(state, -2, field);
  }
  for (const auto& [field, function] : metamethods) {
    lua_pushcfunction(state, function);
    lua_setfield(state, -2, field);
  }
}

void make_metatable(lua_State* state, HandleKind kind) {
  begin_metatable(
      state, enum_name(kind),
      {{"__newindex", refuse_assignment}, {"__eq", are_same_handles}, {"__tostring", handle_as_string}});
  lua_newtable(state);
  for (const Member& member : all_members()) {
    if (!member.is_of(kind)) continue;
    push_text(state, member.name);
    push_function(state, member);
    lua_rawset(state, -3);
  }
  lua_pushcclosure(state, index_handle, 1);
  lua_setfield(state, -2, "__index");
  lua_rawsetp(state, LUA_REGISTRYINDEX, metatable_key(kind));
}

}  // namespace

void open_handles(ZoneScript& script) {
  lua_State* state = script.sandbox.state();
  push_weak_table(state, "v");
  lua_rawsetp(state, LUA_REGISTRYINDEX, &kKnownHandles);
  for (std::size_t kind = 0; kind < kHandleMetatables.size(); ++kind)
    make_metatable(state, static_cast<HandleKind>(kind));
  begin_metatable(state, "Vars", {{"__index", read_var}, {"__newindex", write_var}, {"__pairs", walk_vars}});
  lua_rawsetp(state, LUA_REGISTRYINDEX, &kVarsMetatable);

  for (const Member& member : all_members()) {
    if (!member.is_global()) continue;
    push_function(state, member);
    lua_setglobal(state, std::string{member.name}.c_str());
  }
  push_handle(state, {.kind = HandleKind::zone, .zone = script.zone});
  lua_setglobal(state, "zone");
  push_handle(state, Handle{});
  lua_setglobal(state, "world");
}

void push_handle(lua_State* thread, const Handle& handle) {
  luaL_checkstack(thread, 5, nullptr);
  lua_rawgetp(thread, LUA_REGISTRYINDEX, &kKnownHandles);
  push_identity(thread, handle);
  const int identity = lua_gettop(thread);
  const int known = identity - 1;
  lua_pushvalue(thread, identity);
  if (lua_rawget(thread, known) == LUA_TNIL) {
    lua_pop(thread, 1);
    push_new(thread, handle, false);
    lua_pushvalue(thread, identity);
    lua_pushvalue(thread, -2);
    lua_rawset(thread, known);
  }
  lua_replace(thread, known);
  lua_settop(thread, known);
}

void push_handle(lua_State* thread, const Thing* thing) {
  if (thing == nullptr) return lua_pushnil(thread);
  push_handle(thread,
              {.kind = thing->creature ? HandleKind::creature : HandleKind::item, .thing = thing->id});
}

void push_handle(lua_State* thread, Place place) {
  if (!place) return lua_pushnil(thread);
  const LevelKey& key = place.level->key;
  push_handle(thread, {.kind = HandleKind::place,
                       .instance = key.instance,
                       .zone = key.zone,
                       .name = place.level->layout->name_of(place.spot)});
}

void push_handle(lua_State* thread, const Level& level) {
  push_handle(thread, {.kind = HandleKind::zone, .instance = level.key.instance, .zone = level.key.zone});
}

void push_handle(lua_State* thread, const World& world, const ScriptStateOwner& owner) {
  std::visit(Overloaded{[&](ThingId id) { push_handle(thread, world.things.find(id)); },
                        [&](const SavedPlace& place) {
                          const HandleKind kind = place.spot.empty() ? HandleKind::zone : HandleKind::place;
                          push_handle(thread, {.kind = kind,
                                               .instance = place.level.instance,
                                               .zone = place.level.zone,
                                               .name = place.spot});
                        },
                        [&](const SharedScriptState& shared) {
                          push_handle(thread,
                                      {.kind = shared.zone.empty() ? HandleKind::world : HandleKind::zone,
                                       .zone = shared.zone});
                        }},
             owner);
}

void push_character(lua_State* thread, const Thing* player) {
  if (player == nullptr) return lua_pushnil(thread);
  push_handle(thread, {.kind = HandleKind::character, .name = uid_of(player->character->id)});
}

std::optional<Handle> handle_at(lua_State* thread, int index) {
  const StoredHandle* stored = stored_at(thread, index);
  return stored != nullptr && !stored->is_vars ? std::optional{stored->handle} : std::nullopt;
}

void push_vars_of(lua_State* thread, int index) {
  if (lua_getiuservalue(thread, index, 1) != LUA_TNIL) return;
  push_new(thread, stored_at(thread, index)->handle, true);
  lua_pushvalue(thread, -1);
  lua_setiuservalue(thread, index, 1);
}

Handle owner_of_vars(lua_State* thread, int index) { return stored_at(thread, index)->handle; }

}  // namespace riffle::world
