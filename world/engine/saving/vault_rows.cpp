#include "world/engine/saving/vault_rows.hpp"

#include <vector>

#include "world/engine/state/vaults.hpp"

namespace riffle::world {

ThingRow vault_row(const World& world, const Thing& vault) {
  const std::string& address = vault.state->label;
  return {.id = vault.serial,
          .kind = ThingKind::vault,
          .amount = vault.amount(),
          .holder = SavedPlace{{InstanceId{}, std::string{zone_in_address(address)}},
                               std::string{name_in_address(address)}},
          .details = details_of(ThingRecord{.opener = world.vaults.all().at(address).opener})};
}

std::string index_restored_vault(World& world, Thing& vault, const ThingRow& row, CharacterId opener) {
  const auto& place = std::get<SavedPlace>(row.holder);
  std::string address = vault_address(place.level.zone, place.spot);
  if (!world.vaults.add(address, {&vault, opener}))
    throw UnreadableRow("things", row_name(row), "another vault has its name");
  return address;
}

void close_empty_vaults(World& world) {
  std::vector<Thing*> vaults;
  for (const auto& [address, entry] : world.vaults.all()) vaults.push_back(entry.vault);
  for (Thing* vault : vaults) close_if_empty_vault(world, vault);
}

}  // namespace riffle::world
