#pragma once

// A vault is a thing that has neither a place nor a holder. Its contents are out of the world and belong to
// no player, its amount is gold, and its label is its address, `zone:name`. It exists only while it holds
// something.
//
//   put_in_vault(world, sword, open_vault(world, "market:lot/7", seller));
//   relocate_through_barriers(world, sword, &buyer);  // The vault is empty, and so it is gone.

#include <string>
#include <string_view>

#include "world/engine/state/world.hpp"

namespace riffle::world {

inline std::string vault_address(std::string_view zone, std::string_view name) {
  return std::string{zone}.append(":").append(name);
}
inline std::string_view zone_in_address(std::string_view address) {
  return address.substr(0, address.find(':'));
}
inline std::string_view name_in_address(std::string_view address) {
  return address.substr(address.find(':') + 1);
}

/// The vault, of no zone, in which things wait until a character can have them.
inline std::string parcels_address(CharacterId receiver) {
  return vault_address("", std::to_string(receiver.value));
}
inline bool is_parcels_address(std::string_view address) { return address.starts_with(':'); }
CharacterId receiver_in_address(std::string_view address);
/// Null if nothing waits for the player.
Thing* parcels_for(const World& world, const Thing& player);

inline bool is_vault(const Thing& thing) { return thing.kind == ThingKind::vault; }
/// It is also true of what is in a bag there, and of the vault itself.
inline bool is_in_vault(const Thing& thing) { return is_vault(outermost(thing)); }
/// The address of the vault that holds a thing, or nothing if none does.
std::string_view vault_holding(const Thing& thing);
Gold gold_in_vault(const World& world, std::string_view address);

/// Finds a vault, or makes an empty one, into which the caller has to put something.
Thing& open_vault(World& world, const std::string& address, CharacterId opener = {});
/// `holder` is a vault or a container in one. The thing, and all that is in it, ceases to be anyone's.
void put_in_vault(World& world, Thing& thing, Thing& holder);
/// A negative amount takes gold out. The result must be from 0 to `kMostGold`.
void add_gold_to_vault(World& world, const std::string& address, Gold amount, CharacterId opener = {});
/// Destroys `holder` if it is a vault that holds nothing. It may be null.
void close_if_empty_vault(World& world, Thing* holder);

}  // namespace riffle::world
