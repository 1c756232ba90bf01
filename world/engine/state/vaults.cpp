#include "world/engine/state/vaults.hpp"

#include <charconv>

#include "world/engine/state/holding.hpp"

namespace riffle::world {

bool VaultIndex::add(const std::string& address, Entry entry) {
  if (!entries_.try_emplace(address, entry).second) return false;
  count(address, entry.opener, 1);
  return true;
}

void VaultIndex::remove(const std::string& address) {
  count(address, entries_.at(address).opener, -1);
  entries_.erase(address);
}

Thing* VaultIndex::find(std::string_view address) const {
  const auto found = entries_.find(address);
  return found == entries_.end() ? nullptr : found->second.vault;
}

int VaultIndex::count_opened_by(CharacterId player, std::string_view zone) const {
  const auto found = counts_.find({std::string{zone}, player});
  return found == counts_.end() ? 0 : found->second;
}

void VaultIndex::count(std::string_view address, CharacterId opener, int more) {
  const auto count_under = [&](CharacterId who) {
    const std::pair key{std::string{zone_in_address(address)}, who};
    if ((counts_[key] += more) == 0) counts_.erase(key);
  };
  count_under({});
  if (opener != CharacterId{}) count_under(opener);
}

CharacterId receiver_in_address(std::string_view address) {
  const std::string_view number = name_in_address(address);
  CharacterId receiver;
  std::from_chars(number.begin(), number.end(), receiver.value);
  return receiver;
}

Thing* parcels_for(const World& world, const Thing& player) {
  if (world.vaults.all().empty()) return nullptr;
  return world.vaults.find(parcels_address(player.character->id));
}

std::string_view vault_holding(const Thing& thing) {
  const Thing& root = outermost(thing);
  return is_vault(root) ? std::string_view{root.state->label} : std::string_view{};
}

Gold gold_in_vault(const World& world, std::string_view address) {
  const Thing* vault = world.vaults.find(address);
  return vault != nullptr ? vault->amount() : 0;
}

Thing& open_vault(World& world, const std::string& address, CharacterId opener) {
  Thing* vault = world.vaults.find(address);
  return vault != nullptr ? *vault : make_vault(world, address, opener);
}

void put_in_vault(World& world, Thing& thing, Thing& holder) {
  world.ledger.commit_before_telling();
  // Each row is written again, so that a copy of each definition is kept.
  for_each_within(thing, [&](Thing& each) {
    ThingState& state = world.ledger.edit(each);
    state.claim = {};
    state.origin.clear();
  });
  relocate_through_barriers(world, thing, &holder);
}

void add_gold_to_vault(World& world, const std::string& address, Gold amount, CharacterId opener) {
  if (amount == 0) return;
  world.ledger.commit_before_telling();
  Thing& vault = open_vault(world, address, opener);
  world.ledger.edit(vault).amount += amount;
  close_if_empty_vault(world, &vault);
}

void close_if_empty_vault(World& world, Thing* holder) {
  if (holder != nullptr && is_vault(*holder) && holder->amount() == 0 && holder->contents().empty())
    destroy(world, *holder);
}

}  // namespace riffle::world
