#include "world/play/presence/parcels.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "world/engine/rules/vaulting.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

bool can_have_parcels(const World& world, const Thing& player) {
  return player.place() && !is_being_created(player) && !check_withdrawal(world, player, Gold{0});
}

std::string parcels_in_words(const World& world, const Thing& player, const std::vector<Thing*>& items,
                             Gold gold) {
  const SeenBy seen{world, player};
  if (items.empty()) return gold_in_words(gold);
  return gold == 0 ? list_names(items) : joined_by_commas({gold_in_words(gold), list_names(items)});
}

void tell_of_arrival(World& world, Thing& player, const std::string& things) {
  tell(world, player, {worded<"parcel.arrived", "Delivered to you: {things}.">(things), Color::cyan});
  mark_for_presenting(world, player);
}

void tell_of_wait(World& world, Thing& player, const std::string& things) {
  if (!is_online(player) || is_being_created(player)) return;
  if (has_borrowed_life(player))
    return tell(world, player,
                {worded<"parcel.waits_outside", "Waiting for you outside: {things}.">(things), Color::cyan});
  tell(world, player,
       {worded<"parcel.waits_for_room", "Waiting until you can carry more: {things}.">(things), Color::cyan});
}

}  // namespace

void deliver_item(World& world, Thing& item, Thing& player) {
  const bool has_it_already = item.holder() == &player;
  if (has_it_already || (can_have_parcels(world, player) && !check_carrying(world, player, item))) {
    hand_out(world, item, player);
    return tell_of_arrival(world, player, name_shown_to(world, player, item));
  }
  put_in_vault(world, item, open_vault(world, parcels_address(player.character->id)));
  tell_of_wait(world, player, name_shown_to(world, player, item));
}

// Delivered gold was not collected in an adventure, so it counts toward no goal.
void deliver_gold(World& world, Gold amount, Thing& player) {
  if (can_have_parcels(world, player) && amount <= kMostGold - player.amount()) {
    world.ledger.edit(player).amount += amount;
    return tell_of_arrival(world, player, gold_in_words(amount));
  }
  add_gold_to_vault(world, parcels_address(player.character->id), amount);
  tell_of_wait(world, player, gold_in_words(amount));
}

void hand_over_parcels(World& world, Thing* creature) {
  const Thing* parcels =
      creature != nullptr && creature->is_player() ? parcels_for(world, *creature) : nullptr;
  if (parcels == nullptr || !can_have_parcels(world, *creature)) return;
  Thing& player = *creature;
  const Gold gold = std::min(parcels->amount(), kMostGold - player.amount());
  std::vector<Thing*> handed;
  for (Thing* item : std::vector{parcels->contents()}) {
    count_work(cost::kGlance);
    if (check_carrying(world, player, *item)) continue;
    hand_out(world, *item, player);
    handed.push_back(item);
  }
  if (gold > 0) {
    add_gold_to_vault(world, parcels_address(player.character->id), -gold);
    world.ledger.edit(player).amount += gold;
  }
  if (gold > 0 || !handed.empty())
    tell_of_arrival(world, player, parcels_in_words(world, player, handed, gold));
}

void remind_of_parcels(World& world, Thing& player) {
  if (const Thing* parcels = parcels_for(world, player))
    tell_of_wait(world, player, parcels_in_words(world, player, parcels->contents(), parcels->amount()));
}

}  // namespace riffle::world
