#pragma once

// A vault is a row of the table `things`, and its address is written there as its place.

#include <string>

#include "world/engine/saving/details.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

ThingRow vault_row(const World& world, const Thing& vault);
/// Lists a vault that has been made from its row, and returns its address. Throws `UnreadableRow`.
std::string index_restored_vault(World& world, Thing& vault, const ThingRow& row, CharacterId opener);
/// A repair may have set aside all that a vault held.
void close_empty_vaults(World& world);

}  // namespace riffle::world
