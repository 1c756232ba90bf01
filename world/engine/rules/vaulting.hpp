#pragma once

// What may go into a vault and come out of one, and how a creature comes to have it.

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

/// Stands against a guest, a guest's pet, and anyone in a run or a closed zone.
Objection check_vault_user(const World& world, const Thing& creature);
/// Stands against taking an item out of the world from where it is now.
Objection check_vaulting(const World& world, const Thing& item);
Objection check_vaulting(const World& world, const Thing& payer, Gold amount);
/// Stands against adding to what a vault holds. The vault need not exist yet.
Objection check_vault_room(const World& world, const std::string& address, const Thing& item);
Objection check_vault_room(const World& world, const std::string& address, Gold amount);
/// Whether a creature that is in the game has the strength and a hand free for an item.
Objection check_carrying(const World& world, const Thing& creature, const Thing& item);
/// Stands against a creature's having something from a vault just now.
Objection check_withdrawal(const World& world, const Thing& receiver, const Thing& item);
Objection check_withdrawal(const World& world, const Thing& receiver, Gold amount);

/// Puts an item in a creature's hands, without a word. It joins no bundle until its `ItemReceived` is heard.
void hand_out(World& world, Thing& item, Thing& receiver);

}  // namespace riffle::world
