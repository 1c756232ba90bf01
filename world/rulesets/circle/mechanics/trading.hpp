#pragma once

#include "world/rulesets/circle/mechanics/shops.hpp"

// The actions `Buy` and `Sell`, at a stall whose keeper sells what it carries.

namespace riffle::world::circle {

/// Things of one kind that a keeper has for sale.
struct Ware {
  std::vector<Thing*> items;
  bool is_endless = false;
  [[nodiscard]] Thing& sample() const { return *items.front(); }
};

std::vector<Ware> wares_of(const Stall& stall, const Thing& customer);
/// In quest points for a quest's item, and otherwise in gold.
Gold price_of(const Stall& stall, const Thing& item, const Thing& customer);
/// The keeper's own line for it, or else `usual`, as the customer reads it.
Text keepers_words(const Stall& stall, const Thing& customer, const std::string& line,
                   std::string_view usual);
/// Stands against any trade, in the keeper's words.
Objection check_stall(const World& world, const Stall& stall, const Thing& customer);
/// Whether the keeper would take such an item, whatever it has to pay with.
Objection check_offer(const World& world, const Stall& stall, const Thing& seller, const Thing& item);

Objection check_purchase(const World& world, const Stall& stall, const Buy& buy);
/// It stops short of the count when the buyer can pay for or carry no more.
void apply_purchase(World& world, const Stall& stall, const Buy& buy);
Objection check_sale(const World& world, const Stall& stall, const Sell& sell);
void apply_sale(World& world, const Stall& stall, const Sell& sell);

}  // namespace riffle::world::circle
