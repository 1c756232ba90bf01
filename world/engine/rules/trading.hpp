#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Buy& buy);
Objection check(const World& world, const Sell& sell);
void apply(World& world, const Buy& buy);
void apply(World& world, const Sell& sell);

Objection check_open(const World& world, const Thing& keeper, const Thing& customer);
Gold asking_price(const ShopDef& shop, const ItemDef& item);
/// 0 for what the shop does not want.
Gold offered_price(const ShopDef& shop, const Thing& item, Portion portion = {});
/// One of a shop's lines, with its blanks filled in.
std::string keeper_says(const Thing& keeper, std::string_view line, const Thing& customer,
                        std::string_view item, Gold price);
/// For a line that is about no ware.
std::string keeper_says(const Thing& keeper, std::string_view line, const Thing& customer);

}  // namespace riffle::world
