#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/trading.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

// A shop never asks less than an item's value nor pays more, so no round trip makes money.

namespace riffle::world {
namespace {

Goods goods_of(const ItemDef& item) {
  if (item.treasure) return Goods::treasure;
  if (item.damage || item.stack > 0) return Goods::weapons;
  if (item.light > 0) return Goods::lights;
  if (item.capacity > 0) return Goods::containers;
  if (item.wear && item.wear != Slot::held) return Goods::armor;
  return std::ranges::count(item.effects, Trigger::used, &EffectDef::on) > 0 ? Goods::usables : Goods::other;
}

}  // namespace

std::string keeper_says(const Thing& keeper, std::string_view line, const Thing& customer,
                        std::string_view item, Gold price) {
  std::string said = replaced(line, "$price", std::to_string(price));
  said = replaced(replaced(said, "$name", name_of(customer)), "$item", item);
  return fmt::format("{} says, \"{}\"", capitalized(definite(keeper)), said);
}

Gold asking_price(const ShopDef& shop, const ItemDef& item) {
  return std::max<Gold>((item.value * shop.markup + 99) / 100, 1);
}

Gold offered_price(const ShopDef& shop, const Thing& item) {
  const ItemDef& def = *item.item;
  const auto wanted = [&](Goods goods) { return goods == Goods::all || goods == goods_of(def); };
  if (std::ranges::none_of(shop.buys, wanted) || (def.light > 0 && !shines(item))) return 0;
  return std::min(def.value * item.amount / std::max(def.stack, 1), kMostGold) * shop.buyback / 100;
}

Objection check(const World& world, const Buy& buy) {
  const ShopDef& shop = *buy.keeper.monster->shop;
  const Gold price = asking_price(shop, *buy.def);
  if (price > buy.actor.amount) {
    const std::string said =
        shop.unaffordable.empty()
            ? ""
            : keeper_says(buy.keeper, shop.unaffordable, buy.actor, buy.def->name, price) + " ";
    return Refusal{fmt::format("{}That costs {} gold, and you have {}.", said, price, buy.actor.amount)};
  }
  if (!can_carry(world, buy.actor, buy.def->heft)) return Refusal{"That is too heavy for you to carry."};
  return check_storage(world);
}

void apply(World& world, const Buy& buy) {
  const ShopDef& shop = *buy.keeper.monster->shop;
  const Gold price = spend(world, buy.actor, asking_price(shop, *buy.def));
  Thing& item = make_item(world, buy.def);
  item.known = true;
  narrate(world, {"$n $(buy|buys) $o for $w gold.", &buy.actor, nullptr, &item, std::to_string(price)});
  stow(world, item, &buy.actor);
  if (!shop.sold.empty())
    tell(world, buy.actor, keeper_says(buy.keeper, shop.sold, buy.actor, buy.def->name, price));
}

Objection check(const World& world, const Sell& sell) {
  const ShopDef& shop = *sell.keeper.monster->shop;
  const Gold price = sell.item.item ? offered_price(shop, sell.item) : 0;
  if (price == 0)
    return Refusal{keeper_says(sell.keeper,
                               shop.unwanted.empty() ? "I have no use for $item." : shop.unwanted, sell.actor,
                               name_of(sell.item), 0)};
  if (!sell.item.contents.empty()) return Refusal{fmt::format("Empty {} first.", definite(sell.item))};
  if (price > kMostGold - sell.actor.amount) return Refusal{"Your purse cannot hold that much."};
  return sell.item.worn ? check(world, Remove{sell.actor, sell.item}) : check_storage(world);
}

void apply(World& world, const Sell& sell) {
  const ShopDef& shop = *sell.keeper.monster->shop;
  const Gold price = offered_price(shop, sell.item);
  narrate(world,
          {"$n $(sell|sells) $o for $w gold.", &sell.actor, nullptr, &sell.item, std::to_string(price)});
  if (!shop.bought.empty())
    tell(world, sell.actor, keeper_says(sell.keeper, shop.bought, sell.actor, name_of(sell.item), price));
  destroy(world, sell.item);
  sell.actor.amount += price;
  world.ledger.note_precious(sell.actor);
}

}  // namespace riffle::world
