#include "world/engine/rules/vaulting.hpp"

#include <utility>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

Refusal vault_is_full() { return {worded<"vault.full", "There is no room for any more.">()}; }

Objection check_seal_around(const Thing& thing) {
  const Place place = whereabouts(thing);
  const bool is_apart = thing.is_player() ? has_borrowed_life(thing) : thing.state->of_run;
  if (is_apart || (place && is_sealed(*place.level))) return nothing_passes_a_seal();
  return std::nullopt;
}

}  // namespace

Objection check_vault_user(const World& world, const Thing& creature) {
  const Thing* player = creature.is_player() ? &creature : world.player(side_of(world, creature).by);
  if (player != nullptr && player->character->guest) return guests_keep_apart();
  return check_seal_around(creature);
}

Objection check_vaulting(const World& world, const Thing& item) {
  if (is_in_vault(item)) return std::nullopt;
  const Thing& root = outermost(item);
  if (Objection objection = root.creature ? check_vault_user(world, root) : check_seal_around(item))
    return objection;

  bool is_of_a_guest = false;
  bool is_unfit = !item.item || item.is_card();
  for_each_within(item, [&](const Thing& each) {
    is_of_a_guest |= each.claim().guest;
    is_unfit |= each.state->conjured || each.state->of_run;
  });
  if (is_of_a_guest) return guests_keep_apart();
  if (is_unfit || !item.is_portable())
    return Refusal{worded<"vault.unfit", "That cannot be done with {item:the}.">(name_of(item))};
  if (item.is_worn() && item.is_cursed())
    return Refusal{worded<"wear.stuck", "{Item:the} is cursed, and will not come off.">(name_of(item))};
  if (item.is_worn()) return Refusal{worded<"vault.worn", "Remove {item:the} first.">(name_of(item))};
  return root.creature ? mechanics_of(root).check_letting_go(item) : std::nullopt;
}

Objection check_vaulting(const World& world, const Thing& payer, Gold amount) {
  if (Objection objection = check_vault_user(world, payer)) return objection;
  if (amount > payer.amount())
    return Refusal{worded<"purse.only", "You have only {amount} {@gold:amount}.">(payer.amount())};
  if (amount > coins_free_for(payer, Claim{})) return guests_keep_apart();
  return amount > 0 ? check_own_gold(world, payer, amount) : std::nullopt;
}

Objection check_vault_room(const World& world, const std::string& address, const Thing& item) {
  const Thing* vault = world.vaults.find(address);
  if (vault == nullptr || item.holder() == vault) return std::nullopt;
  if (std::cmp_less(vault->contents().size(), world.settings.scripts.vault_items)) return std::nullopt;
  return vault_is_full();
}

Objection check_vault_room(const World& world, const std::string& address, Gold amount) {
  if (amount <= kMostGold - gold_in_vault(world, address)) return std::nullopt;
  return vault_is_full();
}

Objection check_carrying(const World& world, const Thing& creature, const Thing& item) {
  if (Objection objection = mechanics_of(creature).check_free_hand(world, creature)) return objection;
  if (can_carry(world, creature, heft(item))) return std::nullopt;
  return Refusal{worded<"get.too_heavy", "{Thing:the} is too heavy for you to carry.">(name_of(item))};
}

Objection check_withdrawal(const World& world, const Thing& receiver, const Thing& item) {
  if (Objection objection = check_vault_user(world, receiver)) return objection;
  if (receiver.is_dying()) return no_longer_there();
  return check_carrying(world, receiver, item);
}

Objection check_withdrawal(const World& world, const Thing& receiver, Gold amount) {
  if (Objection objection = check_vault_user(world, receiver)) return objection;
  if (receiver.is_dying()) return no_longer_there();
  if (amount <= kMostGold - receiver.amount()) return std::nullopt;
  return Refusal{worded<"purse.full", "Your purse cannot hold that much.">()};
}

void hand_out(World& world, Thing& item, Thing& receiver) {
  world.ledger.commit_before_telling();
  relocate_through_barriers(world, item, &receiver);
  // What a pet is handed is its master's, and so outlasts a reset.
  if (const Claim side = side_of(world, receiver)) claim(world, item, side);
  world.emit(ItemReceived{.creature = receiver.id, .what = glimpse_of(item), .is_from_vault = true});
}

}  // namespace riffle::world
