#include "world/scripting/lua/vault_moves.hpp"

#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/rules/vaulting.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/language/wording.hpp"
#include "world/play/presence/parcels.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/undoing.hpp"
#include "world/scripting/lua/vault_access.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

/// Null for a vault.
Thing* creature_that_is(const Recipient& to) {
  if (const auto* at_hand = std::get_if<ToCreature>(&to)) return at_hand->creature;
  const auto* character = std::get_if<ToCharacter>(&to);
  return character != nullptr ? character->player : nullptr;
}

/// `load` is an item, or an amount of gold.
template <class Load>
Objection check_recipient(const World& world, const Recipient& to, const Load& load) {
  if (const auto* vault = std::get_if<ToVault>(&to)) return check_vault_room(world, vault->address, load);
  if (const auto* at_hand = std::get_if<ToCreature>(&to))
    return check_withdrawal(world, *at_hand->creature, load);
  const Character& character = *std::get<ToCharacter>(to).player->character;
  if (character.guest) return guests_keep_apart();
  if constexpr (std::same_as<Load, Gold>) return check_vault_room(world, parcels_address(character.id), load);
  return std::nullopt;
}

Objection check_sending(const ScriptCall& call, const Thing& item, const Recipient& to) {
  if (call.script().is_closed && !is_in_vault(item)) return nothing_passes_a_seal();
  // A refusal is for whoever set the handler off, so it names the item as they see it.
  std::optional<SeenBy> seen;
  if (const Thing* actor = call.world().things.find(call.run().actor)) seen.emplace(call.world(), *actor);
  if (Objection objection = check_vaulting(call.world(), item)) return objection;
  return check_recipient(call.world(), to, item);
}

Objection ask_ahead_of_deposit(World& world, const Thing& player, const Thing& item) {
  for (Listener* listener : world.listeners.in_order) {
    if (Objection objection = listener->before_deposit(world, player, item)) return objection;
  }
  if (item.gone || &outermost(item) != &player || is_stashed(item)) return no_longer_there();
  return std::nullopt;
}

Objection check_vault_has(const World& world, const std::string& address, Gold amount) {
  if (amount <= gold_in_vault(world, address)) return std::nullopt;
  return Refusal{worded<"vault.short", "There is not that much in keeping.">()};
}

/// Adds gold to what the recipient has, and notes where it came from.
void credit_recipient(ScriptCall& call, const Recipient& to, Gold amount, change::Purse from) {
  World& world = call.world();
  change::Transfer transfer{.from = std::move(from), .amount = amount};
  Thing* creature = creature_that_is(to);
  if (const auto* vault = std::get_if<ToVault>(&to)) {
    add_gold_to_vault(world, vault->address, amount, opener_of_vault(call, vault->address));
    transfer.to.vault = vault->address;
  } else {
    if (std::holds_alternative<ToCharacter>(to)) {
      deliver_gold(world, amount, *creature);
    } else {
      world.ledger.edit(*creature).amount += amount;
      mark_for_presenting(world, *creature);
    }
    transfer.to.creature = ref_to(*creature);
    if (creature->is_player()) call.journal().note_delivery();
  }
  call.journal().note({std::move(transfer)});
}

}  // namespace

Objection send_item_to(ScriptCall& call, Thing& item, const Recipient& to) {
  World& world = call.world();
  if (Objection objection = check_sending(call, item, to)) return objection;
  const Thing& carrier = outermost(item);
  const bool is_from_player = carrier.is_player();
  if (is_from_player) {
    if (Objection objection = ask_ahead_of_deposit(world, carrier, item)) return objection;
    // Those who were asked may have changed anything.
    if (Objection objection = check_sending(call, item, to)) return objection;
  }

  change::Move move = move_of(item);
  mark_for_presenting(world, outermost(item));
  Thing* creature = creature_that_is(to);
  if (const auto* vault = std::get_if<ToVault>(&to)) {
    put_in_vault(world, item, open_vault(world, vault->address, opener_of_vault(call, vault->address)));
  } else if (std::holds_alternative<ToCharacter>(to)) {
    deliver_item(world, item, *creature);
  } else {
    hand_out(world, item, *creature);
    mark_for_presenting(world, *creature);
  }
  if (is_from_player) world.emit(Deposited{carrier.id, glimpse_of(item)});
  move.into_vault = vault_holding(item);
  if (creature != nullptr && creature->is_player()) {
    move.receiver = creature->character->id;
    call.journal().note_delivery();
  }
  call.journal().note({std::move(move)});
  return std::nullopt;
}

Objection deposit_gold_in(ScriptCall& call, const std::string& address, Thing& payer, Gold amount) {
  World& world = call.world();
  if (Objection objection = check_vaulting(world, payer, amount)) return objection;
  if (Objection objection = check_vault_room(world, address, amount)) return objection;
  if (call.script().is_closed) return nothing_passes_a_seal();
  if (amount == 0) return std::nullopt;
  // The vault comes first, since opening it may throw.
  credit_recipient(call, ToVault{address}, amount, {.creature = ref_to(payer)});
  part_with_own_gold(world, payer, amount);
  mark_for_presenting(world, payer);
  return std::nullopt;
}

Objection withdraw_gold_from(ScriptCall& call, const std::string& address, const Recipient& to, Gold amount) {
  World& world = call.world();
  if (Objection objection = check_recipient(world, to, amount)) return objection;
  if (Objection objection = check_vault_has(world, address, amount)) return objection;
  if (amount == 0) return std::nullopt;
  credit_recipient(call, to, amount, {.vault = address});
  add_gold_to_vault(world, address, -amount);
  return std::nullopt;
}

Objection burn_gold_in(ScriptCall& call, const std::string& address, Gold amount) {
  if (Objection objection = check_vault_has(call.world(), address, amount)) return objection;
  if (amount == 0) return std::nullopt;
  add_gold_to_vault(call.world(), address, -amount);
  call.journal().note({change::Transfer{.from = {.vault = address}, .amount = amount}});
  return std::nullopt;
}

Objection check_source_of_new_gold(const HandlerRun& run) {
  if (run.wall_before_wait) return run.wall_before_wait;
  const Level* level = run.level ? run.world.level(*run.level) : nullptr;
  if (run.handler.script->is_closed || (level != nullptr && is_sealed(*level)))
    return nothing_passes_a_seal();
  const Thing* actor = run.world.things.find(run.actor);
  return actor != nullptr ? check_vault_user(run.world, *actor) : std::nullopt;
}

Objection pay_new_gold(ScriptCall& call, Thing& player, Gold amount) {
  const Recipient to = ToCharacter{&player};
  if (Objection objection = check_source_of_new_gold(call.run())) return objection;
  if (Objection objection = check_recipient(call.world(), to, amount)) return objection;
  if (amount > 0) credit_recipient(call, to, amount, {});
  return std::nullopt;
}

}  // namespace riffle::world
