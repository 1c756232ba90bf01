// Undoing what has gone into vaults and come out of them. Another handler may have moved it on during a wait,
// so only what is still where this one put it goes back. That way nothing is ever there twice.

#include <algorithm>

#include "world/engine/rules/purse.hpp"
#include "world/engine/saving/details.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/scripting/lua/undoing.hpp"

namespace riffle::world {
namespace {

/// The purse that is a creature's own, though they have a borrowed life now.
Gold own_gold_of(const Thing& creature) {
  if (!life_of(creature)) return creature.amount();
  const CharacterRecord& record = record_of(creature);
  return record.run ? record.run->gold_outside : record.trial->gold_outside;
}

Gold& edit_own_gold(World& world, Thing& creature) {
  return life_of(creature) ? edit_gold_outside(world, creature) : world.ledger.edit(creature).amount;
}

/// Each of these two takes as much of the amount as there is, and returns that.
Gold drain_vault(World& world, const std::string& address, Gold amount) {
  const Gold taken = std::min(amount, gold_in_vault(world, address));
  add_gold_to_vault(world, address, -taken);
  return taken;
}

Gold drain_creature(World& world, Thing& creature, Gold amount) {
  const Gold waiting =
      creature.is_player() ? drain_vault(world, parcels_address(creature.character->id), amount) : 0;
  const Gold held = std::min(amount - waiting, own_gold_of(creature));
  if (held > 0) edit_own_gold(world, creature) -= held;
  return waiting + held;
}

/// All that is saved of an item, but for what does not pass to a part that is split off it.
std::string likeness_of_part(const Thing& item) {
  ThingRecord record{.state = *item.state, .burned = *item.burned};
  ThingState& state = record.state;
  state.origin.clear();
  state.expires.reset();
  state.script_state = only_vars_of(item);
  state.uses = 0;
  state.worn = state.locked = false;
  state.worn_on.reset();
  return details_of(record);
}

}  // namespace

/// What a player has been handed from a vault stands, since others may have been told of it and paid for it.
bool Undoing::stands_through_a_vault(const Change& change) const {
  if (const auto* transfer = std::get_if<change::Transfer>(&change.what)) {
    if (transfer->to.creature) return true;
    return !transfer->to.vault.empty() && gold_in_vault(world_, transfer->to.vault) < transfer->amount;
  }
  if (const auto* move = std::get_if<change::Move>(&change.what)) {
    if (move->receiver != CharacterId{}) return true;
    if (!move->into_vault.empty()) return !is_as_it_was_left(*move);
    const Thing* item = find(move->item);
    return item != nullptr && is_in_vault(*item);
  }
  const auto* award = std::get_if<change::Award>(&change.what);
  const Thing* awarded = award != nullptr ? find(award->item) : nullptr;
  return awarded != nullptr && is_in_vault(*awarded);
}

bool Undoing::is_where_it_was_put(const Thing& item, const change::Move& move) {
  if (move.receiver == CharacterId{}) return vault_holding(item) == move.into_vault;
  return item.claim().by == move.receiver || vault_holding(item) == parcels_address(move.receiver);
}

void Undoing::put_back_in_vault(Thing& thing, const FoundAt& from) {
  if (const Thing* last_owner = world_.player(thing.claim().by)) include(*last_owner);
  Thing* bag = find(from.holder);
  const bool is_bag_still_there = bag != nullptr && vault_holding(*bag) == from.vault;
  put_in_vault(world_, thing, is_bag_still_there ? *bag : open_vault(world_, from.vault));
}

void Undoing::take_back_one(const change::Transfer& transfer) {
  Thing* payer = find(transfer.from.creature);
  Thing* receiver = find(transfer.to.creature);
  if ((transfer.from.creature && payer == nullptr) || (transfer.to.creature && receiver == nullptr)) return;

  const Gold with_payer = payer != nullptr ? own_gold_of(*payer) : gold_in_vault(world_, transfer.from.vault);
  Gold amount = std::min(transfer.amount, kMostGold - with_payer);
  if (receiver != nullptr) amount = drain_creature(world_, *receiver, amount);
  if (!transfer.to.vault.empty()) amount = drain_vault(world_, transfer.to.vault, amount);
  if (amount == 0) return;

  if (receiver != nullptr) include(*receiver);
  if (!transfer.from.vault.empty()) add_gold_to_vault(world_, transfer.from.vault, amount);
  if (payer == nullptr) return;
  include(*payer);
  if (life_of(*payer)) {
    edit_gold_outside(world_, *payer) += amount;
  } else {
    take_back(world_, *payer, amount);
  }
}

void Undoing::take_back_one(const change::Split& split) {
  Thing* part = find(split.part);
  Thing* whole = find(split.whole);
  if (part == nullptr || whole == nullptr || !part->contents().empty()) return;
  if (part->holder() != whole->holder() || part->place() != whole->place()) return;
  if (part->state->uses > 0 || likeness_of_part(*part) != likeness_of_part(*whole)) return;
  world_.ledger.edit(*whole).amount += part->amount();
  destroy(world_, *part);
}

}  // namespace riffle::world
