#pragma once

// Items and gold that a handler moves by way of vaults. Each move is noted in its journal, and a refusal
// changes nothing.

#include <string>
#include <variant>

#include "world/engine/rules/actions.hpp"
#include "world/scripting/lua/script_call.hpp"

namespace riffle::world {

struct ToVault {
  std::string address;
};
/// One who is at hand, and has to be able to take it now.
struct ToCreature {
  Thing* creature = nullptr;
};
/// One for whom it waits, if need be.
struct ToCharacter {
  Thing* player = nullptr;
};
using Recipient = std::variant<ToVault, ToCreature, ToCharacter>;

/// The item may be in a vault, or in the world.
Objection send_item_to(ScriptCall& call, Thing& item, const Recipient& to);

Objection deposit_gold_in(ScriptCall& call, const std::string& address, Thing& payer, Gold amount);
Objection withdraw_gold_from(ScriptCall& call, const std::string& address, const Recipient& to, Gold amount);
Objection burn_gold_in(ScriptCall& call, const std::string& address, Gold amount);
/// New gold could be what the handler has taken from someone behind a wall, or their prize.
Objection check_source_of_new_gold(const HandlerRun& run);
Objection pay_new_gold(ScriptCall& call, Thing& player, Gold amount);

}  // namespace riffle::world
