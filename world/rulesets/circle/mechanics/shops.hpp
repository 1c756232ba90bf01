#pragma once

// Who trades where, in what, and at what price.

#include "world/engine/rules/actions.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world {
struct ShopRates;
}  // namespace riffle::world

namespace riffle::world::circle {

struct Stall {
  const Shop* shop = nullptr;
  Thing* keeper = nullptr;
};

/// The first in the customer's room whose keeper is awake.
std::optional<Stall> stall_at_hand(const World& world, const Thing& customer);
/// Nothing, unless that monster keeps a shop where the customer is.
std::optional<Stall> stall_of(const World& world, Thing& keeper, const Thing& customer);
bool is_protected_keeper(const World& world, const Thing& creature);
inline bool is_keeper(const World& world, const Thing& creature) {
  return creature.monster && table_of(*creature.monster) != nullptr &&
         index_of(*world.defs).shops.contains(table_of(*creature.monster)->vnum);
}

/// What its keeper says, if it will not trade with them now.
Objection check_custom(const World& world, const Stall& stall, const Thing& customer);
bool wants(const Shop& shop, const Thing& item);
/// Whether it is as new, and of a kind that never runs out.
bool is_produced(const Shop& shop, const Thing& item);
Gold asking_price(const Stall& stall, const Thing& item, const Thing& customer);
Gold offered_price(const Stall& stall, const Thing& item, const Thing& customer);
/// Bounds on those two prices, over every shop and whatever the charisma of keeper and customer.
ShopRates best_shop_rates(const WorldDefs& defs, const ItemDef& item);

}  // namespace riffle::world::circle
