// Whether what a waiting handler has done is still as it left it. A handler that books a deposit, or pays
// into a player's account, has given something that the player can spend during the wait.

#include <algorithm>
#include <ranges>
#include <set>

#include "world/engine/state/holding.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/scripting/lua/undoing.hpp"
#include "world/scripting/lua/var_merging.hpp"

namespace riffle::world {
namespace {

/// A vault may be a player's account or locker, so what leaves one pays too, unless a player is handed it.
bool is_payment(const Change& change) {
  if (payer_in(change) != CharacterId{}) return true;
  if (const auto* transfer = std::get_if<change::Transfer>(&change.what))
    return !transfer->from.vault.empty() && transfer->to.creature.player == CharacterId{};
  if (const auto* move = std::get_if<change::Move>(&change.what))
    return !move->from.vault.empty() && move->receiver == CharacterId{};
  const auto* loss = std::get_if<change::Loss>(&change.what);
  return loss != nullptr && !loss->from.vault.empty();
}

}  // namespace

bool has_payment(std::span<const Change> changes) { return std::ranges::any_of(changes, is_payment); }

bool Undoing::have_been_built_on(std::span<const Change> changes) const {
  count_work(cost::kLookup, changes.size());
  // Where nobody has paid, nobody is refunded. The gifts of a creation that is cut short always go back.
  if (!has_payment(changes)) return false;
  return has_record_changed(changes) || has_booking_been_spent(changes) || has_handed_item_gone(changes) ||
         has_handed_gold_gone(changes);
}

bool Undoing::has_record_changed(std::span<const Change> changes) const {
  std::set<StoreAddress> rows;
  std::set<std::pair<CharacterId, std::string>> vars;
  for (const Change& change : changes | std::views::reverse) {
    if (const auto* row = std::get_if<change::Row>(&change.what)) {
      const bool is_last_write = rows.insert(row->address).second;
      if (is_last_write && world_.stores.entry(row->address).value != row->written) return true;
    }
    const auto* write = std::get_if<change::Write>(&change.what);
    const auto* owner = write != nullptr ? std::get_if<LastingRef>(&write->owner) : nullptr;
    const Thing* player = owner != nullptr ? world_.player(owner->player) : nullptr;
    if (player == nullptr || !vars.emplace(owner->player, write->before.name).second) continue;
    const Var* current = find_var(script_state_of(world_, player->id), write->before.name);
    if ((current != nullptr ? current->value : "") != write->written) return true;
  }
  return false;
}

/// Every customer may write a var that is no player's, so it is not enough that one has changed.
bool Undoing::has_booking_been_spent(std::span<const Change> changes) const {
  struct Unwound {
    ScriptStateOwner owner;
    Var var;
  };
  std::vector<Unwound> vars;
  for (const Change& change : changes | std::views::reverse) {
    const auto* write = std::get_if<change::Write>(&change.what);
    if (write == nullptr) continue;
    const ScriptStateOwner owner = find_owner(write->owner);
    const std::string& name = write->before.name;
    count_work(cost::kGlance, vars.size());
    auto unwound = std::ranges::find_if(
        vars, [&](const Unwound& one) { return one.owner == owner && one.var.name == name; });
    if (unwound == vars.end()) {
      // What has gone with its owner, such as a monster that was killed, has not been spent.
      const auto* thing = std::get_if<ThingId>(&owner);
      if (thing != nullptr && world_.things.find(*thing) == nullptr) continue;
      const Var* current = find_var(script_state_of(world_, owner), name);
      unwound = vars.insert(vars.end(), {owner, current != nullptr ? *current : Var{name}});
    }
    const std::optional<std::string> rest = without_write(*write, unwound->var.value);
    if (!rest) return true;
    unwound->var.value = *rest;
  }
  return false;
}

bool Undoing::has_handed_item_gone(std::span<const Change> changes) const {
  std::set<ThingSerial> handled_later;
  for (const Change& change : changes | std::views::reverse) {
    if (const auto* loss = std::get_if<change::Loss>(&change.what)) handled_later.insert(loss->thing.serial);
    if (const auto* split = std::get_if<change::Split>(&change.what))
      handled_later.insert(split->whole.serial);
    const auto* move = std::get_if<change::Move>(&change.what);
    if (move == nullptr || !handled_later.insert(move->item.serial).second) continue;
    if (!move->from.vault.empty() && move->receiver == CharacterId{} && !is_as_it_was_left(*move))
      return true;
  }
  return false;
}

bool Undoing::has_handed_gold_gone(std::span<const Change> changes) const {
  std::map<std::string, Gold> gains;
  std::set<std::string> paid_from_vaults;
  for (const Change& change : changes) {
    const auto* transfer = std::get_if<change::Transfer>(&change.what);
    if (transfer == nullptr) continue;
    if (!transfer->to.vault.empty()) gains[transfer->to.vault] += transfer->amount;
    if (transfer->from.vault.empty()) continue;
    gains[transfer->from.vault] -= transfer->amount;
    if (!transfer->to.vault.empty()) paid_from_vaults.insert(transfer->to.vault);
    if (!transfer->to.creature || transfer->to.creature.player != CharacterId{}) continue;
    const Thing* receiver = find(transfer->to.creature);
    if (receiver == nullptr || receiver->amount() < transfer->amount) return true;
  }
  return std::ranges::any_of(paid_from_vaults, [&](const std::string& address) {
    return gold_in_vault(world_, address) < gains.at(address);
  });
}

/// It is where the move put it, with all its pieces and all that it held.
bool Undoing::is_as_it_was_left(const change::Move& move) const {
  const Thing* item = find(move.item);
  if (item == nullptr || !is_where_it_was_put(*item, move) || item->amount() < move.state.amount)
    return false;
  return std::ranges::all_of(move.contents, [&](const LastingRef& content) {
    const Thing* inner = find(content);
    return inner != nullptr && &outermost(*inner) == &outermost(*item);
  });
}

}  // namespace riffle::world
