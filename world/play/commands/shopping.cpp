#include "world/play/commands/shopping.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/trading.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/for_each.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

std::vector<Thing*> all_keepers_at_hand(const Call& call) {
  return only(creatures_at_hand(call.actor),
              [](const Thing& thing) { return thing.monster && thing.monster->shop; });
}

/// Those whose shops are open.
std::vector<Thing*> keepers_at_hand(const Call& call) {
  return only(all_keepers_at_hand(call),
              [&](const Thing& keeper) { return !check_open(call.world, keeper, call.actor); });
}

std::vector<Buy> wares_at_hand(const Call& call) {
  std::vector<Buy> wares;
  for (Thing* keeper : keepers_at_hand(call)) {
    for (const DefinitionRef& name : keeper->monster->shop->sells) {
      if (auto def = call.world.defs->item(name.key); def && !def->fixed)
        wares.push_back({call.actor, *keeper, std::move(def)});
    }
  }
  return wares;
}

Result no_shop(const Call& call) {
  const std::vector<Thing*> closed = all_keepers_at_hand(call);
  return refused(closed.empty() ? worded<"shop.none_here", "There is no shop here.">()
                                : check_open(call.world, *closed.front(), call.actor)->why);
}

std::string merit_of(const ItemDef& def) {
  if (def.damage && shows(Measure::damage))
    return worded<"facts.damage", "{@damage} {dice}">(spelled(*def.damage));
  if (def.armor != 0 && shows(Measure::armor))
    return worded<"shop.armor", "{@armor} {bonus}">(fmt::format("{:+}", def.armor));
  return def.light > 0 ? worded<"shop.light", "light {radius}">(def.light) : "";
}

Result list_wares(const Call& call) {
  if (keepers_at_hand(call).empty()) return no_shop(call);
  const std::vector<Buy> wares = wares_at_hand(call);
  if (wares.empty())
    return call.reply(worded<"shop.only_buys", "Nothing is for sale here, but you may {!sell}.">());
  std::vector<Text> lines{
      worded<"shop.heading", "For sale (you have {purse} {@gold:purse}):">(call.actor.amount())};
  for (std::size_t index = 0; index < wares.size(); ++index) {
    const Buy& ware = wares[index];
    if (!call.args.empty() && !fits(call.args, ware.def->keywords)) continue;
    const Gold price = asking_price(*ware.keeper.monster->shop, *ware.def);
    lines.emplace_back(fmt::format("  {:>2}. {:<32}{:>6} {}   {}", index + 1, ware.def->name, price,
                                   worded<"shop.unit_of_price", "{@gold:price}">(price),
                                   merit_of(*ware.def)));
  }
  if (lines.size() == 1)
    return refused(worded<"shop.none_of_that", "None of that is for sale here. To see what is: {!list}">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

/// A ware also answers to its number in the list, as `#3` or `3`.
std::vector<Candidate> candidates_for(const std::vector<Buy>& wares, std::string_view text) {
  const bool is_by_number =
      split_words(text).back().find_first_not_of("#0123456789") == std::string_view::npos;
  std::vector<Candidate> candidates;
  for (const Buy& ware : wares) {
    Candidate& candidate = candidates.emplace_back(Candidate{ware.def->name, ware.def->keywords, kMostGold});
    if (is_by_number)
      candidate.keywords = {std::to_string(candidates.size()), fmt::format("#{}", candidates.size())};
  }
  return candidates;
}

Result buy(const Call& call) {
  const std::vector<Thing*> keepers = keepers_at_hand(call);
  if (keepers.empty()) return no_shop(call);
  if (call.args.empty()) return wrong_usage();
  if (parse_phrase(call.args).quantity == Phrase::Quantity::all)
    return refused(worded<"shop.say_how_many", "The supply is endless, so say how many: {!buy} 3 NAME">());
  std::vector<Buy> wares = wares_at_hand(call);
  // A plural with no count buys one.
  const Number number =
      parse_phrase(call.args).quantity == Phrase::Quantity::count ? Number::several : Number::one;
  const Selection chosen =
      select(call.args, candidates_for(wares, call.args), {.stakes = Stakes::costly, .number = number});
  if (chosen) {
    Buy& ware = wares[chosen.one()];
    const std::int64_t count = chosen.picks.front().units.value_or(1);
    if (count > call.world.settings.items_in_place)
      return refused(worded<"shop.too_many", "You could never carry so many.">());
    ware.count = static_cast<int>(count);
    return call.attempt(ware);
  }
  if (chosen.confidence > 0) return refused(chosen.why_not);
  const std::string& line = keepers.front()->monster->shop->unstocked;
  return refused(keeper_says(
      *keepers.front(),
      line.empty() ? worded<"shop.unstocked", "I have none of that. Ask for the {!list}.">() : line,
      call.actor));
}

Thing& best_buyer(const std::vector<Thing*>& keepers, const Thing& item) {
  return *std::ranges::max(keepers, {},
                           [&](const Thing* keeper) { return offered_price(*keeper->monster->shop, item); });
}

Chosen choose_to_sell(const Call& call, const std::vector<Thing*>& keepers, Stakes stakes) {
  const bool is_everything = parse_phrase(call.args).name.empty();
  const auto is_offered = [&](const Thing& thing) {
    return !thing.is_worn() &&
           (!is_everything || offered_price(*best_buyer(keepers, thing).monster->shop, thing) > 0);
  };
  Chosen chosen = choose_carried(call.actor, call.args,
                                 {.asking = {.stakes = stakes, .number = Number::several},
                                  .rank = reluctance_to_part_with,
                                  .is_among_all = is_offered});
  if (chosen.is_all && !chosen)
    chosen.why_not = worded<"shop.nothing_wanted", "You carry nothing loose that is wanted here.">();
  return chosen;
}

Result sell(const Call& call) {
  const std::vector<Thing*> keepers = keepers_at_hand(call);
  if (keepers.empty()) return no_shop(call);
  if (call.args.empty()) return wrong_usage();
  return for_each_chosen(
      call, choose_to_sell(call, keepers, Stakes::costly), [&](Thing& item, Portion portion) {
        return perform(call.world, Sell{call.actor, best_buyer(keepers, item), item, portion});
      });
}

Result value(const Call& call) {
  const std::vector<Thing*> keepers = keepers_at_hand(call);
  if (keepers.empty()) return no_shop(call);
  if (call.args.empty()) return wrong_usage();
  const Chosen chosen = choose_to_sell(call, keepers, Stakes::none);
  if (!chosen) return refused(chosen.why_not);
  std::vector<Text> lines;
  for (const auto& [item, portion] : chosen.picks) {
    Thing& keeper = best_buyer(keepers, *item);
    const Gold offer = offered_price(*keeper.monster->shop, *item, portion);
    if (offer == 0) {
      lines.emplace_back(check(call.world, Sell{call.actor, keeper, *item, portion})->why);
      continue;
    }
    const std::string name = name_of(*item, {item->id, portion.value_or(item->amount()), item->state->known});
    lines.emplace_back(
        kSays(name_of(keeper),
              worded<"shop.offer", "I would give {price} {@gold:price} for {item}.">(offer, name)));
  }
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::optional<Result> describe_ware(const Call& call, std::string_view text) {
  const std::vector<Buy> wares = wares_at_hand(call);
  const Selection chosen = select(text, candidates_for(wares, text), {});
  if (!chosen) return std::nullopt;
  const Buy& ware = wares[chosen.one()];
  Text about{capitalized(ware.def->name) + ".", Color::bright_white};
  if (!ware.def->description.empty()) about.add(" ").append(ware.def->description);
  const std::string heft = shows(Measure::heft) ? worded<"facts.heft", "{@heft} {heft}">(ware.def->heft) : "";
  about.add("\n").add(worded<"shop.about_ware", "{facts|empty=|{Facts}. }It costs {price} {@gold:price}.">(
      joined_by_commas({heft, merit_of(*ware.def)}), asking_price(*ware.keeper.monster->shop, *ware.def)));
  return call.reply(std::move(about));
}

std::vector<Command> shopping_commands() {
  return {
      {.name = "list", .usage = "list [ITEM]", .help = "See what a shop sells.", .run = list_wares},
      {.name = "buy",
       .pace = Pace::turn,
       .given_by = GivenBy::any_player,
       .usage = "buy [COUNT] ITEM | #NUMBER",
       .help = "Buy from a shop, by name or by the number in its list.",
       .run = buy},
      {.name = "sell",
       .pace = Pace::turn,
       .given_by = GivenBy::any_player,
       .usage = "sell [COUNT] ITEM | all",
       .help = "Sell to a shop. \"{!sell} all\" keeps what you wear.",
       .run = sell},
      {.name = "value", .usage = "value ITEM | all", .help = "Ask what a shop would pay.", .run = value},
  };
}

}  // namespace riffle::world
