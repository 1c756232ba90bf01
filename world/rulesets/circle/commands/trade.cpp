#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/play/commands/for_each.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/appraisal.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/shops.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

/// Things of one kind that a keeper has for sale.
struct Ware {
  std::vector<Thing*> items;
  bool is_endless = false;

  [[nodiscard]] Thing& sample() const { return *items.front(); }
};

std::vector<Ware> wares_of(const Stall& stall, const Thing& customer) {
  std::vector<Ware> wares;
  for (Thing* item : pack_of(*stall.keeper)) {
    if (!item->item || cost_of(*item) <= 0 || is_unseen_by(*item, customer)) continue;
    count_work(cost::kLookup, wares.size());
    const auto like = std::ranges::find_if(wares, [&](const Ware& ware) {
      return ware.sample().item->key == item->item->key &&
             !ware.sample().state->altered == !item->state->altered &&
             cost_of(ware.sample()) == cost_of(*item);
    });
    (like != wares.end() ? *like : wares.emplace_back(Ware{.is_endless = is_produced(*stall.shop, *item)}))
        .items.push_back(item);
  }
  return wares;
}

/// The keeper's own line for it, or else ours.
Result keeper_says(const Call& call, const Stall& stall, const std::string& line, std::string_view usual,
                   Gold price = 0) {
  const std::string words = replaced(replaced(line.empty() ? usual : line, "$price", std::to_string(price)),
                                     "$name", name_of(call.actor));
  confide(call.world, *stall.keeper, call.actor, words);
  return refused(already_told().why);
}

Command shop_command(const std::string& name, std::string usage, std::string help,
                     Result (*trade)(const Call&, const Stall&)) {
  return turn_command(name, std::move(usage), std::move(help), [name, trade](const Call& call) {
    if (std::optional<Result> result = name == "list"  ? list_pets(call)
                                       : name == "buy" ? buy_pet(call)
                                                       : std::nullopt)
      return *std::move(result);
    const std::optional<Stall> stall = stall_at_hand(call.world, call.actor);
    if (!stall) return refused("There is no shop here.");
    if (name != "list" && call.args.empty()) return wrong_usage();
    if (const Objection objection = check_custom(call.world, *stall, call.actor))
      return keeper_says(call, *stall, "", objection->why);
    if (const Objection objection = check_storage(call.world)) return refused(objection->why);
    return trade(call, *stall);
  });
}

Gold price_of(const Stall& stall, const Thing& item, const Thing& customer) {
  return item.has(ItemFlag::quest) ? cost_of(item) : asking_price(stall, item, customer);
}

Result list_wares(const Call& call, const Stall& stall) {
  std::vector<Text> lines;
  int number = 0;
  for (const Ware& ware : wares_of(stall, call.actor)) {
    ++number;
    const Thing& item = ware.sample();
    if (!call.args.empty() && !fits(call.args, keywords_for(item))) continue;
    const int level = item.item->circle ? item.item->circle->level : 0;
    lines.emplace_back(fmt::format("{:>3}. {:<44} {:>7} {}{}{}", number, name_of(item),
                                   price_of(stall, item, call.actor),
                                   item.has(ItemFlag::quest) ? "points" : "gold",
                                   ware.is_endless ? "" : fmt::format(", {} left", ware.items.size()),
                                   level > level_of(call.actor) ? fmt::format(", level {}", level) : ""));
  }
  if (lines.empty())
    return call.reply(call.args.empty() ? "There is nothing for sale just now."
                                        : "Nothing like that is for sale.");
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

/// By its name, or by its number in the list, with or without `#`.
std::optional<Ware> ware_named(const Call& call, const Stall& stall, std::string_view name) {
  const std::vector<Ware> wares = wares_of(stall, call.actor);
  if (const auto number = parse_count(name.substr(name.starts_with('#') ? 1 : 0), std::ssize(wares));
      number > 0)
    return wares[static_cast<std::size_t>(*number - 1)];
  std::vector<Candidate> candidates;
  for (const Ware& ware : wares) candidates.push_back(candidate_for(ware.sample()));
  const Selection chosen = select(name, candidates, {.number = Number::several});
  return chosen ? std::optional{wares[chosen.one()]} : std::nullopt;
}

Objection check_purchase(const Call& call, const Stall& stall, Thing& item) {
  const bool takes_points = item.has(ItemFlag::quest);
  if (price_of(stall, item, call.actor) >
      (takes_points ? career_of(call.actor).quest_points : call.actor.amount())) {
    keeper_says(call, stall, takes_points ? "" : stall.shop->unaffordable,
                takes_points ? "You have not the quest points for that." : "You cannot afford that.");
    return already_told();
  }
  if (price_of(stall, item, call.actor) > coins_free_for(call.actor, side_of(call.world, call.actor)) &&
      !takes_points)
    return Refusal{"Nothing passes between guests and saved players."};
  if (Objection objection = check_hands(call.world, call.actor)) return objection;
  return item.item->fixed ? std::nullopt : check_lifting(call.world, Take{call.actor, item});
}

void pay_for(const Call& call, const Stall& stall, const Thing& item, Gold price) {
  if (item.has(ItemFlag::quest)) {
    edit_career(call.world, call.actor).quest_points -= static_cast<int>(price);
  } else {
    const Gold paid = spend(call.world, call.actor, price);
    note_coins_from(*stall.keeper, side_of(call.world, call.actor), earn(call.world, *stall.keeper, paid));
  }
}

Result buy(const Call& call, const Stall& stall) {
  constexpr std::int64_t kMostAtOnce = 100;
  const auto [first, rest] = first_word(call.args);
  const std::optional<std::int64_t> count = rest.empty() ? std::nullopt : parse_count(first, kMostAtOnce);
  const std::optional<Ware> ware = ware_named(call, stall, count ? rest : call.args);
  if (!ware || count == 0) return keeper_says(call, stall, stall.shop->unstocked, "I have none of that.");

  const std::int64_t wanted =
      ware->is_endless ? count.value_or(1) : std::min(count.value_or(1), std::ssize(ware->items));
  const Gold price = price_of(stall, ware->sample(), call.actor);
  const std::string name = name_of(ware->sample());
  std::vector<Thing*> bought;
  Objection objection;
  while (std::ssize(bought) < wanted) {
    Thing* item = ware->items[ware->is_endless ? 0 : bought.size()];
    if ((objection = check_purchase(call, stall, *item))) break;
    if (ware->is_endless) item = load_item(call.world, vnum_of(*item), &call.actor);
    if (item == nullptr) break;
    if (!ware->is_endless) relocate(call.world, *item, &call.actor);
    pay_for(call, stall, *item, price);
    bought.push_back(item);
  }
  if (bought.empty()) return refused(objection.value_or(no_longer_there()).why);

  const Gold total = price * std::ssize(bought);
  show(call.world, {.pattern = "$n $(buy|buys) $o$w.",
                    .actor = call.actor.id,
                    .object = name,
                    .words = bought.size() > 1 ? fmt::format(" (x{})", bought.size()) : ""});
  keeper_says(call, stall, bought.front()->has(ItemFlag::quest) ? "" : stall.shop->sold,
              "That comes to $price.", total);
  if (objection && !was_already_told(objection->why)) call.reply(objection->why);
  for (Thing* item : bought) {
    if (ware->is_endless) fire_by_chance(call.world, *item, TriggerType::load);
    note_find(call.world, call.actor, *item);
  }
  return took_turn();
}

Objection check_sale(const Call& call, const Stall& stall, const Thing& item) {
  if (item.has(ItemFlag::no_drop))
    return Refusal{fmt::format("You cannot let go of {}. It must be cursed.", definite(item))};
  if (!item.contents().empty()) return Refusal{fmt::format("Empty {} first.", definite(item))};
  if (item.state->conjured) return Refusal{"What has been conjured cannot be sold."};
  if (item.claim().guest && !side_of(call.world, call.actor).guest)
    return Refusal{"Nothing passes between guests and saved players."};
  if (!wants(*stall.shop, item))
    return Refusal{keeper_says(call, stall, stall.shop->unwanted, "I do not deal in that.").why};
  return std::nullopt;
}

void take_into_stock(World& world, const Stall& stall, Thing& item) {
  constexpr std::size_t kMostInStock = 200;
  // Nothing passes from a guest to a saved player, even through a shop.
  if (is_produced(*stall.shop, item) || item.claim().guest || stall.keeper->contents().size() >= kMostInStock)
    return destroy(world, item);
  relocate(world, item, stall.keeper);
  claim(world, item, {});
}

Result sell(const Call& call, const Stall& stall) {
  const Chosen chosen = choose(call.args, pack_of(call.actor),
                               {.asking = {.stakes = Stakes::costly, .number = Number::several},
                                .suits = [&](const Thing& item) { return wants(*stall.shop, item); }});
  if (!chosen)
    return chosen.confidence > 0
               ? refused(chosen.why_not)
               : keeper_says(call, stall, stall.shop->not_carried, "You have no such thing.");
  return for_each_chosen(call, chosen, [&](Thing& item, Portion) -> Objection {
    if (Objection objection = check_sale(call, stall, item)) return objection;
    const Gold price = offered_price(stall, item, call.actor);
    if (!stall.shop->endless_gold && coins_free_for(*stall.keeper, side_of(call.world, call.actor)) < price)
      return Refusal{keeper_says(call, stall, stall.shop->cannot_pay, "I cannot afford that.").why};
    show(call.world, {.pattern = "$n $(sell|sells) $o.", .actor = call.actor.id, .object = name_of(item)});
    keeper_says(call, stall, stall.shop->bought, "Here is $price gold for it.", price);
    if (!stall.shop->endless_gold) spend(call.world, *stall.keeper, price);
    earn(call.world, call.actor, price);
    take_into_stock(call.world, stall, item);
    return std::nullopt;
  });
}

Result value(const Call& call, const Stall& stall) {
  const Chosen chosen = choose(call.args, pack_of(call.actor));
  if (!chosen) return keeper_says(call, stall, stall.shop->not_carried, "You have no such thing.");
  if (const Objection objection = check_sale(call, stall, chosen.one())) return refused(objection->why);
  keeper_says(call, stall, "", "I would give you $price gold for that.",
              offered_price(stall, chosen.one(), call.actor));
  return done();
}

Result identify(const Call& call, const Stall& stall) {
  const std::optional<Ware> ware = ware_named(call, stall, call.args);
  if (!ware || !ware->sample().item->circle)
    return keeper_says(call, stall, stall.shop->unstocked, "I have none of that.");
  return call.reply(appraisal_of(call.world, ware->sample()));
}

}  // namespace

std::vector<Command> shop_commands() {
  return {
      shop_command("list", "list [WORD]", "See what a shop has for sale.", list_wares),
      shop_command("buy", "buy [COUNT] THING | #NUMBER", "Buy from a shop. At a pet shop, a name may follow.",
                   buy),
      shop_command("sell", "sell THING", "Sell to a shop that deals in such things.", sell),
      shop_command("value", "value THING", "Ask what a shop would pay for it.", value),
      shop_command("identify", "identify WARE", "Ask a shop what one of its wares does.", identify),
  };
}

}  // namespace riffle::world::circle
