#include "world/engine/rules/trading.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

// A shop never asks less than an item's value nor pays more, so no round trip makes money.

namespace riffle::world {
namespace {

Goods goods_of(const ItemDef& item) {
  if (item.treasure) return Goods::treasure;
  if (item.damage || item.stack > 0) return Goods::weapons;
  if (item.light > 0) return Goods::lights;
  if (item.capacity > 0) return Goods::containers;
  if (item.wear && item.wear != Slot::held) return Goods::armor;
  return answers_to(item.effects, EffectEvent::used) ? Goods::usables : Goods::other;
}

/// More than any purse holds, if it would overflow.
Gold total_price(const Buy& buy) {
  const Gold each = asking_price(*buy.keeper.monster->shop, *buy.def);
  return buy.count > 1 && each > kMostGold / buy.count ? kMostGold + 1 : each * buy.count;
}

}  // namespace

std::string keeper_says(const Thing& keeper, std::string_view line, const Thing& customer,
                        std::string_view item, Gold price) {
  std::string said = replaced(line, "$price", std::to_string(price));
  said = replaced(replaced(said, "$name", name_of(customer)), "$item", item);
  return kSays(name_of(keeper), said);
}

std::string keeper_says(const Thing& keeper, std::string_view line, const Thing& customer) {
  return keeper_says(keeper, line, customer, worded<"shop.some_ware", "that">(), 0);
}

Gold asking_price(const ShopDef& shop, const ItemDef& item) {
  return std::max<Gold>((item.value * shop.markup + 99) / 100, 1);
}

Gold offered_price(const ShopDef& shop, const Thing& item, Portion portion) {
  if (!item.item || item.state->conjured) return 0;
  const ItemDef& def = *item.item;
  const auto wanted = [&](Goods goods) { return goods == Goods::all || goods == goods_of(def); };
  if (std::ranges::none_of(shop.buys, wanted) || (def.light > 0 && !shines(item))) return 0;
  return std::min(own_value(item) * amount_in(item, portion) / std::max(def.stack, 1), kMostGold) *
         shop.buyback / 100;
}

Objection check_open(const World& world, const Thing& keeper, const Thing& customer) {
  const ShopDef& shop = *keeper.monster->shop;
  if (const ConditionDef* condition = condition_with(keeper, &ConditionDef::helpless))
    return Refusal{worded<"condition.other_is_helpless", "{Creature:the} is {condition}.">(name_of(keeper),
                                                                                           condition->name)};
  if (is_now(world, shop.hours)) return std::nullopt;
  std::string line = shop.closed;
  for (int ahead = 1; line.empty() && ahead < kHoursInADay; ++ahead) {
    if (const int hour = (hour_of_day(world) + ahead) % kHoursInADay; shop.hours.contains(hour))
      line = worded<"shop.closed_until", "I am closed. Come back at {hour}:00.">(hour);
  }
  return Refusal{
      keeper_says(keeper, line.empty() ? worded<"shop.closed", "I am closed.">() : line, customer)};
}

Objection check(const World& world, const Buy& buy) {
  if (!are_adjacent(buy.actor.place(), buy.keeper.place())) return no_longer_there();
  if (Objection objection = check_open(world, buy.keeper, buy.actor)) return objection;
  if (!holds_for(world, buy.actor, buy.def->key))
    return Refusal{worded<"shop.unavailable", "That is not to be had just now.">()};
  const ShopDef& shop = *buy.keeper.monster->shop;
  if (const Gold price = total_price(buy); price > buy.actor.amount()) {
    const std::string said =
        shop.unaffordable.empty()
            ? ""
            : keeper_says(buy.keeper, shop.unaffordable, buy.actor, buy.def->name, price) + " ";
    return Refusal{said +
                   worded<"shop.unaffordable", "That costs {price} {@gold:price}, and you have {purse}.">(
                       price, buy.actor.amount())};
  }
  if (!can_carry(world, buy.actor, std::int64_t{buy.def->heft} * buy.count, buy.count))
    return Refusal{worded<"shop.too_heavy", "That is too heavy for you to carry.">()};
  return check_storage(world);
}

void apply(World& world, const Buy& buy) {
  const Gold price = spend(world, buy.actor, total_price(buy));
  Glimpse what;
  for (int bought = 0; bought < buy.count; ++bought) {
    Thing& item = make_item(world, buy.def);
    world.ledger.edit(item).known = true;
    what = glimpse_of(item);
    mechanics_of(buy.actor).after_making(world, stow(world, item, &buy.actor));
  }
  world.emit(Bought{buy.actor.id, buy.keeper.id, what, buy.count, price});
}

Objection check(const World& world, const Sell& sell) {
  if (sell.item.holder() != &sell.actor || !are_adjacent(sell.actor.place(), sell.keeper.place()))
    return no_longer_there();
  if (Objection objection = check_open(world, sell.keeper, sell.actor)) return objection;
  const ShopDef& shop = *sell.keeper.monster->shop;
  if (sell.item.state->conjured)
    return Refusal{worded<"shop.conjured", "What has been conjured cannot be sold.">()};
  const Gold price = offered_price(shop, sell.item, sell.portion);
  if (price == 0 && offered_price(shop, sell.item) > 0)
    return Refusal{worded<"shop.too_few", "So few are not worth a coin.">()};
  if (price == 0 && shop.unwanted.empty())
    return Refusal{kSays(name_of(sell.keeper),
                         worded<"shop.unwanted", "I have no use for {item}.">(name_of(sell.item)))};
  if (price == 0) return Refusal{keeper_says(sell.keeper, shop.unwanted, sell.actor, name_of(sell.item), 0)};
  if (!sell.item.contents().empty())
    return Refusal{worded<"shop.empty_first", "Empty {container:the} first.">(name_of(sell.item))};
  if (price > kMostGold - sell.actor.amount())
    return Refusal{worded<"purse.full", "Your purse cannot hold that much.">()};
  return sell.item.is_worn() ? check(world, Remove{sell.actor, sell.item}) : check_storage(world);
}

void apply(World& world, const Sell& sell) {
  Thing& item = portion_of(world, sell.item, sell.portion);
  const Gold price = offered_price(*sell.keeper.monster->shop, item);
  world.emit(Sold{sell.actor.id, sell.keeper.id, glimpse_of(item), price});
  destroy(world, item);
  // It was not collected, so it counts toward no goal.
  world.ledger.edit(sell.actor).amount += price;
}

}  // namespace riffle::world
