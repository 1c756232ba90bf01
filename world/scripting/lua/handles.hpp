#pragma once

#include <optional>
#include <string_view>

#include "world/base/enum_names.hpp"
#include "world/content/definitions/references.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/scripting/sandbox/sandbox.hpp"

// What a script holds of the world: names, which are looked up at each use.

namespace riffle::world {

class ZoneScript;

enum class HandleKind : std::uint8_t {
  creature,
  item,
  place,
  zone,
  world,
  definition,
  character,
  store,
  vault,
  channel
};

constexpr auto spellings_of(HandleKind) {
  return std::to_array<std::string_view>(
      {"Creature", "Item", "Place", "Zone", "World", "Definition", "Character", "Store", "Vault", "Channel"});
}

struct Handle {
  HandleKind kind = HandleKind::world;
  ThingId thing;
  std::optional<InstanceId> instance;  ///< Unset for whichever the handler that uses it runs in.
  std::string_view zone;
  std::string_view name;  ///< Of a place, a store or the like; a definition's key; a character's uid.
  DefinitionKind definition = DefinitionKind::item;
};

/// Makes the metatables and the globals.
void open_handles(ZoneScript& script);

/// The same thing always has the same handle, so it can be a table's key.
void push_handle(lua_State* thread, const Handle& handle);
/// Nil for null, and for nowhere.
void push_handle(lua_State* thread, const Thing* thing);
void push_handle(lua_State* thread, Place place);
void push_handle(lua_State* thread, const Level& level);
void push_handle(lua_State* thread, const World& world, const ScriptStateOwner& owner);

/// The player as a Character, which is good while they are away too. Nil for null.
void push_character(lua_State* thread, const Thing* player);

/// Nothing if the value is no handle, or is its `vars`. Its texts are good while the value is on the stack.
std::optional<Handle> handle_at(lua_State* thread, int index);

/// Pushes the `vars` of the handle at that index.
void push_vars_of(lua_State* thread, int index);
/// For a metamethod of `vars`: the handle whose they are.
Handle owner_of_vars(lua_State* thread, int index);

}  // namespace riffle::world
