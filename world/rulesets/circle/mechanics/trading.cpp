#include "world/rulesets/circle/mechanics/trading.hpp"

#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/hearing.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

std::string filled_in(const Thing& customer, const std::string& line, std::string_view usual, Gold price) {
  if (line.empty()) return std::string{usual};
  return replaced(replaced(line, "$price", std::to_string(price)), "$name", name_of(customer));
}

Refusal keeper_refuses(const Stall& stall, const Thing& customer, const std::string& line,
                       std::string_view usual) {
  return {keepers_words(stall, customer, line, usual).chars};
}

std::optional<Ware> ware_for(const Stall& stall, const Buy& buy) {
  for (Ware& ware : wares_of(stall, buy.actor)) {
    const bool is_meant = buy.sample != nullptr ? std::ranges::count(ware.items, buy.sample) > 0
                                                : ware.sample().item->key == buy.def->key;
    if (is_meant) return std::move(ware);
  }
  return std::nullopt;
}

Objection check_one_more(const World& world, const Stall& stall, Thing& buyer, Thing& item) {
  const Gold price = price_of(stall, item, buyer);
  if (has_flag(item, ItemFlag::quest)) {
    if (price > career_of(buyer).quest_points)
      return keeper_refuses(
          stall, buyer, "",
          worded<"circle.shop.too_few_points", "You have not the quest points for that.">());
  } else if (price > buyer.amount()) {
    return keeper_refuses(stall, buyer, stall.shop->unaffordable,
                          worded<"circle.shop.unaffordable", "You cannot afford that.">());
  } else if (price > coins_free_for(buyer, side_of(world, buyer))) {
    return Refusal{worded<"circle.shop.guests", "Nothing passes between guests and saved players.">()};
  }
  if (Objection objection = check_hands(world, buyer)) return objection;
  return item.item->fixed ? check_passage(world, item, &buyer) : check_lifting(world, Take{buyer, item});
}

void pay_for_ware(World& world, const Stall& stall, Thing& buyer, const Thing& item, Gold price) {
  if (!has_flag(item, ItemFlag::quest)) {
    const Gold paid = spend(world, buyer, price);
    note_coins_from(*stall.keeper, side_of(world, buyer), earn(world, *stall.keeper, paid));
  } else if (price > 0) {
    edit_career(world, buyer).quest_points -= static_cast<int>(price);
  }
}

void take_into_stock(World& world, const Stall& stall, Thing& item) {
  constexpr std::size_t kMostInStock = 200;
  // Nothing passes from a guest to a saved player, even through a shop.
  if (is_produced(*stall.shop, item) || item.claim().guest || stall.keeper->contents().size() >= kMostInStock)
    return destroy(world, item);
  relocate(world, item, stall.keeper);
  claim(world, item, {});
}

/// Timers and the like make no other ware of an item.
bool are_alike_as_wares(const Thing& one, const Thing& other) {
  const auto traits = [](const Alterations& own) {
    return std::tie(own.name, own.description, own.heft, own.armor, own.damage, own.stats);
  };
  return traits(alterations_of(one)) == traits(alterations_of(other));
}

}  // namespace

std::vector<Ware> wares_of(const Stall& stall, const Thing& customer) {
  std::vector<Ware> wares;
  for (Thing* item : pack_of(*stall.keeper)) {
    if (!item->item || cost_of(*item) <= 0 || is_unseen_by(*item, customer)) continue;
    count_work(cost::kLookup, wares.size());
    const auto like = std::ranges::find_if(wares, [&](const Ware& ware) {
      const Thing& sample = ware.sample();
      return sample.item->key == item->item->key && !sample.state->altered == !item->state->altered &&
             cost_of(sample) == cost_of(*item) && are_alike_as_wares(sample, *item);
    });
    Ware& ware =
        like != wares.end() ? *like : wares.emplace_back(Ware{.is_endless = is_produced(*stall.shop, *item)});
    ware.items.push_back(item);
  }
  return wares;
}

Gold price_of(const Stall& stall, const Thing& item, const Thing& customer) {
  return has_flag(item, ItemFlag::quest) ? cost_of(item) : asking_price(stall, item, customer);
}

Text keepers_words(const Stall& stall, const Thing& customer, const std::string& line,
                   std::string_view usual) {
  return told_by(name_seen_by(*stall.keeper, customer), filled_in(customer, line, usual, 0));
}

Objection check_stall(const World& world, const Stall& stall, const Thing& customer) {
  if (const Objection objection = check_custom(world, stall, customer))
    return keeper_refuses(stall, customer, "", objection->why);
  return check_storage(world);
}

Objection check_offer(const World& world, const Stall& stall, const Thing& seller, const Thing& item) {
  if (has_flag(item, ItemFlag::no_drop)) return stuck(item);
  if (item.is_worn())
    return Refusal{worded<"circle.item.remove_first", "Remove {item:the} first.">(name_of(item))};
  if (!item.contents().empty())
    return Refusal{worded<"circle.item.empty_first", "Empty {item:the} first.">(name_of(item))};
  if (item.state->conjured)
    return Refusal{worded<"circle.shop.conjured", "What has been conjured cannot be sold.">()};
  if (item.claim().guest && !side_of(world, seller).guest)
    return Refusal{worded<"circle.shop.guests", "Nothing passes between guests and saved players.">()};
  if (!wants(*stall.shop, item))
    return keeper_refuses(stall, seller, stall.shop->unwanted,
                          worded<"circle.shop.unwanted", "I do not deal in that.">());
  return std::nullopt;
}

Objection check_purchase(const World& world, const Stall& stall, const Buy& buy) {
  if (Objection objection = check_stall(world, stall, buy.actor)) return objection;
  const std::optional<Ware> ware = ware_for(stall, buy);
  if (!ware)
    return keeper_refuses(stall, buy.actor, stall.shop->unstocked,
                          worded<"circle.shop.unstocked", "I have none of that.">());
  return check_one_more(world, stall, buy.actor, ware->sample());
}

void apply_purchase(World& world, const Stall& stall, const Buy& buy) {
  const Ware ware = *ware_for(stall, buy);
  Thing& buyer = buy.actor;
  const auto wanted = ware.is_endless ? static_cast<std::size_t>(buy.count)
                                      : std::min(static_cast<std::size_t>(buy.count), ware.items.size());
  const Gold price = price_of(stall, ware.sample(), buyer);
  const std::string name = name_of(ware.sample());

  std::vector<Thing*> bought;
  Objection stopped;
  while (bought.size() < wanted) {
    Thing* item = ware.items[ware.is_endless ? 0 : bought.size()];
    stopped = check_one_more(world, stall, buyer, *item);
    if (stopped) break;
    if (ware.is_endless) {
      item = load_item(world, vnum_of(*item), &buyer);
    } else {
      relocate(world, *item, &buyer);
    }
    if (item == nullptr) break;
    pay_for_ware(world, stall, buyer, *item, price);
    bought.push_back(item);
  }
  if (bought.empty())
    return say_to(world, buyer, worded<"circle.shop.hands_full", "You cannot carry so many things.">());

  const Gold total = price * std::ssize(bought);
  world.emit(Bought{buyer.id, stall.keeper->id, glimpse_of(*bought.front()), static_cast<int>(bought.size()),
                    total, true});
  const Wording purchase =
      bought.size() > 1
          ? narration<"circle.shop.buys_several", "{Actor} {actor|you=buy|buys} {object} (x{count}).">
          : narration<"circle.shop.buys", "{Actor} {actor|you=buy|buys} {object}.">;
  show(world, {.pattern = purchase,
               .actor = buyer.id,
               .object = name,
               .words = std::to_string(bought.size()),
               .what = glimpse_of(*bought.front())});
  const bool is_for_points = has_flag(*bought.front(), ItemFlag::quest);
  confide(world, *stall.keeper, buyer,
          filled_in(buyer, is_for_points ? "" : stall.shop->sold.str(),
                    worded<"circle.shop.total", "That comes to {price}.">(total), total));
  if (stopped) say_to(world, buyer, stopped->why);
  for (Thing* item : bought) {
    if (ware.is_endless) fire_by_chance(world, *item, TriggerType::load);
    note_find(world, buyer, *item);
  }
}

Objection check_sale(const World& world, const Stall& stall, const Sell& sell) {
  if (sell.item.holder() != &sell.actor) return no_longer_there();
  if (Objection objection = check_stall(world, stall, sell.actor)) return objection;
  if (Objection objection = check_offer(world, stall, sell.actor, sell.item)) return objection;
  const Gold purse = coins_free_for(*stall.keeper, side_of(world, sell.actor));
  if (!stall.shop->endless_gold && purse < offered_price(stall, sell.item, sell.actor))
    return keeper_refuses(stall, sell.actor, stall.shop->cannot_pay,
                          worded<"circle.shop.cannot_pay", "I cannot afford that.">());
  return std::nullopt;
}

void apply_sale(World& world, const Stall& stall, const Sell& sell) {
  const Gold price = offered_price(stall, sell.item, sell.actor);
  world.emit(Sold{sell.actor.id, stall.keeper->id, glimpse_of(sell.item), price, true});
  show(world, {.pattern = narration<"circle.shop.sells", "{Actor} {actor|you=sell|sells} {object}.">,
               .actor = sell.actor.id,
               .object = name_of(sell.item),
               .what = glimpse_of(sell.item)});
  confide(world, *stall.keeper, sell.actor,
          filled_in(sell.actor, stall.shop->bought,
                    worded<"circle.shop.payment", "Here is {price} {@gold:price} for it.">(price), price));
  if (!stall.shop->endless_gold) spend(world, *stall.keeper, price);
  earn(world, sell.actor, price);
  take_into_stock(world, stall, sell.item);
}

}  // namespace riffle::world::circle
