#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Blank if its owner is gone. It is good until any memo is edited.
const ScriptState& script_state_of(const World& world, const ScriptStateOwner& owner);
/// Does nothing if its owner is gone.
void edit_script_state(World& world, const ScriptStateOwner& owner,
                       const std::function<void(ScriptState&)>& edit);

const Var* find_var(const ScriptState& script_state, std::string_view name);

/// Why `var` may not be written, if it would take its writer past `limits.vars_bytes`.
std::optional<std::string> check_room_for(const World& world, const ScriptStateOwner& owner, const Var& var);
/// A var with no value is erased.
void put_var(World& world, const ScriptStateOwner& owner, Var var);

}  // namespace riffle::world
