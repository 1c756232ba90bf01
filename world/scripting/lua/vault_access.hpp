#pragma once

// Which vaults a script may use, and what it may do with an item that lies in one.

#include <string>

#include "world/scripting/lua/members.hpp"

namespace riffle::world {

/// The address of the Vault that is this argument. Throws `ScriptError` if it sleeps, or is out of reach.
std::string vault_at(const ScriptCall& call, int argument);
bool is_vault_at(const ScriptCall& call, int argument);
/// Pushes a Vault, or nil if the address is empty or is that of a character's parcels.
int give_vault(const ScriptCall& call, std::string_view address);

/// Whether a handle to this thing, which is in a vault, is good for the handler.
bool can_look_into_vault(const HandlerRun& run, const Thing& thing);
/// For a call that changes something. Throws `ScriptError` if it needs an item to be in the world, and that
/// lies in a vault.
void check_items_in_vaults(const ScriptCall& call, const Member& member);

/// Whom the vault counts against if this handler opens it. Throws `ScriptError` if it would be one too many.
CharacterId opener_of_vault(const ScriptCall& call, const std::string& address);

}  // namespace riffle::world
