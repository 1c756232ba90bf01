#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/commands/finding.hpp"
#include "world/rules/trading.hpp"
#include "world/sight/sight.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

std::vector<Thing*> keepers_at_hand(const Call& call) {
  std::vector<Thing*> keepers = creatures_at_hand(call.actor);
  std::erase_if(keepers, [](const Thing* thing) { return !thing->monster || !thing->monster->shop; });
  return keepers;
}

std::vector<Buy> wares_at_hand(const Call& call) {
  std::vector<Buy> wares;
  for (Thing* keeper : keepers_at_hand(call)) {
    for (const DefinitionRef& name : keeper->monster->shop->sells) {
      if (auto def = call.world.atlas->item(name.key); def && !def->fixed)
        wares.push_back({call.actor, *keeper, std::move(def)});
    }
  }
  return wares;
}

Outcome no_shop() { return refused("There is no shop here."); }

Outcome list_wares(const Call& call) {
  if (keepers_at_hand(call).empty()) return no_shop();
  std::vector<Text> lines;
  for (const Buy& ware : wares_at_hand(call)) {
    const ItemDef& def = *ware.def;
    const std::string merit = def.damage       ? "damage " + spelled(*def.damage)
                              : def.armor != 0 ? fmt::format("armor {:+}", def.armor)
                              : def.light > 0  ? fmt::format("light {}", def.light)
                                               : "";
    lines.emplace_back(fmt::format("  {:>2}. {:<32}{:>6} gold   {}", lines.size() + 1, def.name,
                                   asking_price(*ware.keeper.monster->shop, def), merit));
  }
  lines.insert(lines.begin(), lines.empty() ? "Nothing is for sale here, but you may sell."
                                            : fmt::format("For sale (you have {} gold):", call.actor.amount));
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Outcome buy(const Call& call) {
  const std::vector<Thing*> keepers = keepers_at_hand(call);
  if (keepers.empty()) return no_shop();
  if (call.args.empty()) return wrong_usage();
  const std::vector<Buy> wares = wares_at_hand(call);
  const auto number = parse_count(call.args, std::ssize(wares));
  if (number > 0) return call.attempt(wares[static_cast<std::size_t>(*number - 1)]);
  const auto wanted =
      std::ranges::find_if(wares, [&](const Buy& ware) { return fits(call.args, ware.def->keywords); });
  if (wanted != wares.end()) return call.attempt(*wanted);
  const std::string& line = keepers.front()->monster->shop->unstocked;
  return refused(keeper_says(*keepers.front(), line.empty() ? "I have none of that. Ask for the list." : line,
                             call.actor, "that", 0));
}

Outcome sell(const Call& call, bool only_asking) {
  const std::vector<Thing*> keepers = keepers_at_hand(call);
  if (keepers.empty()) return no_shop();
  if (call.args.empty()) return wrong_usage();
  const Choices chosen = choose_carried(call.actor, call.args);
  if (!chosen || chosen.many) return refused(chosen ? "One thing at a time, please." : chosen.why_not);
  Thing& item = chosen.one();
  const auto offer = [&](const Thing* keeper) {
    return item.item ? offered_price(*keeper->monster->shop, item) : 0;
  };
  Thing* best = std::ranges::max(keepers, {}, offer);
  if (only_asking && offer(best) > 0)
    return call.reply(
        keeper_says(*best, "I would give $price gold for $item.", call.actor, name_of(item), offer(best)));
  return call.attempt(Sell{call.actor, *best, item});
}

}  // namespace

std::vector<Command> shopping_commands() {
  return {
      {.name = "list", .help = "See what a shop sells.", .run = list_wares},
      {.name = "buy",
       .pace = Pace::turn,
       .usage = "buy ITEM | NUMBER",
       .help = "Buy from a shop.",
       .run = buy},
      {.name = "sell",
       .pace = Pace::turn,
       .usage = "sell ITEM",
       .help = "Sell to a shop.",
       .run = [](const Call& call) { return sell(call, false); }},
      {.name = "value",
       .usage = "value ITEM",
       .help = "Ask what a shop would pay.",
       .run = [](const Call& call) { return sell(call, true); }},
  };
}

}  // namespace riffle::world
