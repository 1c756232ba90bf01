#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/for_each.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/appraisal.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/shops.hpp"
#include "world/rulesets/circle/mechanics/trading.hpp"

namespace riffle::world::circle {
namespace {

/// The keeper's own line for it, or else ours.
Result keeper_refuses(const Call& call, const Stall& stall, const std::string& line, std::string_view usual) {
  call.reply(keepers_words(stall, call.actor, line, usual));
  return refused(already_told().why);
}

/// Nothing, unless this is a pet shop and the command is one that it takes.
std::optional<Result> deal_in_pets(const Call& call, std::string_view command) {
  if (command == "list") return list_pets(call);
  if (command == "buy") return buy_pet(call);
  return std::nullopt;
}

Command shop_command(const std::string& name, std::string usage, std::string help,
                     Result (*trade)(const Call&, const Stall&)) {
  return turn_command(name, std::move(usage), std::move(help), [name, trade](const Call& call) {
    if (std::optional<Result> result = deal_in_pets(call, name)) return *std::move(result);
    const std::optional<Stall> stall = stall_at_hand(call.world, call.actor);
    // A monster with the common key `shop` trades as in any game.
    if (!stall)
      return call.commands.named(name) != nullptr
                 ? as_usual(call, name)
                 : refused(worded<"circle.shop.none", "There is no shop here.">());
    if (name != "list" && call.args.empty()) return wrong_usage();
    if (const Objection objection = check_stall(call.world, *stall, call.actor))
      return refused(objection->why);
    return trade(call, *stall);
  });
}

/// Its price, how many are left, and the level that it takes.
std::string terms_of_sale(const Stall& stall, const Ware& ware, const Thing& customer) {
  const Thing& item = ware.sample();
  const Gold price = price_of(stall, item, customer);
  const int level = table_of(*item.item) != nullptr ? table_of(*item.item)->level : 0;
  std::vector<std::string> terms{price_column(price)};
  if (has_flag(item, ItemFlag::quest))
    terms = {fmt::format(" {:>7} {}", price, worded<"circle.shop.points_unit", "{price|points}">(price))};
  if (!ware.is_endless) terms.push_back(worded<"circle.shop.left", "{count} left">(ware.items.size()));
  if (level > level_of(customer) && shows(Measure::level))
    terms.push_back(worded<"circle.shop.level", "{@level} {level}">(level));
  return joined_by_commas(terms);
}

Result list_wares(const Call& call, const Stall& stall) {
  std::vector<Text> lines;
  int number = 0;
  for (const Ware& ware : wares_of(stall, call.actor)) {
    ++number;
    const Thing& item = ware.sample();
    if (!call.args.empty() && !fits(call.args, keywords_for(item))) continue;
    lines.emplace_back(
        fmt::format("{:>3}. {:<44}{}", number, name_of(item), terms_of_sale(stall, ware, call.actor)));
  }
  if (lines.empty())
    return call.reply(call.args.empty()
                          ? worded<"circle.shop.nothing", "There is nothing for sale just now.">()
                          : worded<"circle.shop.nothing_like_that", "Nothing like that is for sale.">());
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

Result buy(const Call& call, const Stall& stall) {
  constexpr std::int64_t kMostAtOnce = 100;
  const auto [first, rest] = first_word(call.args);
  const std::optional<std::int64_t> count = rest.empty() ? std::nullopt : parse_count(first, kMostAtOnce);
  const std::optional<Ware> ware = ware_named(call, stall, count ? rest : call.args);
  if (!ware || count == 0)
    return keeper_refuses(call, stall, stall.shop->unstocked,
                          worded<"circle.shop.unstocked", "I have none of that.">());
  Thing& sample = ware->sample();
  return call.attempt(
      Buy{call.actor, *stall.keeper, sample.item.kind().def, static_cast<int>(count.value_or(1)), &sample});
}

Result sell(const Call& call, const Stall& stall) {
  const Chosen chosen = choose(call.args, pack_of(call.actor),
                               {.asking = {.stakes = Stakes::costly, .number = Number::several},
                                .suits = [&](const Thing& item) { return wants(*stall.shop, item); }});
  if (!chosen && chosen.confidence > 0) return refused(chosen.why_not);
  if (!chosen)
    return keeper_refuses(call, stall, stall.shop->not_carried,
                          worded<"circle.shop.not_carried", "You have no such thing.">());
  return for_each_chosen(call, chosen, [&](Thing& item, Portion portion) {
    return perform(call.world, Sell{call.actor, *stall.keeper, item, portion});
  });
}

Result value(const Call& call, const Stall& stall) {
  const Chosen chosen = choose(call.args, pack_of(call.actor));
  if (!chosen)
    return keeper_refuses(call, stall, stall.shop->not_carried,
                          worded<"circle.shop.not_carried", "You have no such thing.">());
  if (const Objection objection = check_offer(call.world, stall, call.actor, chosen.one()))
    return refused(objection->why);
  const Gold price = offered_price(stall, chosen.one(), call.actor);
  return call.reply(
      keepers_words(stall, call.actor, "",
                    worded<"circle.shop.offer", "I would give you {price} {@gold:price} for that.">(price)));
}

Result identify(const Call& call, const Stall& stall) {
  const std::optional<Ware> ware = ware_named(call, stall, call.args);
  if (!ware || table_of(*ware->sample().item) == nullptr)
    return keeper_refuses(call, stall, stall.shop->unstocked,
                          worded<"circle.shop.unstocked", "I have none of that.">());
  return call.reply(appraisal_of(call.world, ware->sample()));
}

}  // namespace

std::string price_column(Gold price) {
  if (!shows(Measure::gold)) return "";
  return fmt::format(" {:>7} {}", price, worded<"circle.shop.price_unit", "{@gold:price}">(price));
}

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
