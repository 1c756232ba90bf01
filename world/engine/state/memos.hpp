#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Blank if its owner is gone. It is good until any memo is edited.
const Memo& memo_of(const World& world, const MemoOwner& owner);
/// Does nothing if its owner is gone.
void edit_memo(World& world, const MemoOwner& owner, const std::function<void(Memo&)>& edit);

const Var* find_var(const Memo& memo, std::string_view name);

/// Why `var` may not be written, if it would take its writer past `limits.vars_bytes`.
std::optional<std::string> check_room_for(const World& world, const MemoOwner& owner, const Var& var);
/// A var with no value is erased.
void put_var(World& world, const MemoOwner& owner, Var var);

}  // namespace riffle::world
