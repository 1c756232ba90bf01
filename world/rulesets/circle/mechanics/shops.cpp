#include "world/rulesets/circle/mechanics/shops.hpp"

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/triggers/names.hpp"

namespace riffle::world::circle {
namespace {

constexpr Gold kCharismaThatDoubles = 70;

/// Keywords and flags, with `&` for and, `|` for or, `^` for not, and brackets.
class Filter {
 public:
  Filter(std::string_view text, const Thing& item) : rest_(text.substr(0, dg::kLongestLine)), item_(item) {}

  bool either() {
    bool holds = both();
    while (take("|+")) holds = both() || holds;
    return holds;
  }

 private:
  bool take(std::string_view signs) {
    rest_ = trimmed(rest_);
    const bool is_there = !rest_.empty() && signs.find(rest_.front()) != std::string_view::npos;
    if (is_there) rest_.remove_prefix(1);
    return is_there;
  }

  bool both() {
    bool holds = one();
    while (take("&*")) holds = one() && holds;
    return holds;
  }

  bool one() {
    if (take("^'")) return !one();
    if (take("([{")) {
      const bool holds = either();
      take(")]}");
      return holds;
    }
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" |+&*^'([{)]}"));
    rest_.remove_prefix(word.size());
    return word.empty() || std::ranges::count(flag_names_of(item_), word) > 0 ||
           dg::is_called(word, aliases_of(item_));
  }

  std::string_view rest_;
  const Thing& item_;
};

bool is_open_now(const World& world, const Shop& shop) {
  const int hour = hour_of_day(world);
  for (std::size_t pair = 0; pair + 1 < shop.hours.size(); pair += 2) {
    if (shop.hours[pair] <= hour && hour <= shop.hours[pair + 1]) return true;
  }
  return shop.hours.empty();
}

std::string opening_hours(const Shop& shop) {
  std::vector<std::string> spans;
  for (std::size_t pair = 0; pair + 1 < shop.hours.size(); pair += 2) {
    if (shop.hours[pair + 1] > 0)
      spans.push_back(worded<"circle.shop.hours", "from {opens}:00 to {closes}:00">(
          shop.hours[pair], std::min(shop.hours[pair + 1] + 1, kHoursInADay)));
  }
  return joined_by_and(spans);
}

Gold priced(const Thing& item, int percent, Gold keepers_edge) {
  return std::max<Gold>(
      Gold{cost_of(item)} * percent * (kCharismaThatDoubles + keepers_edge) / (100 * kCharismaThatDoubles),
      0);
}

Gold edge_of(const Stall& stall, const Thing& customer) {
  return std::clamp<Gold>(stat(*stall.keeper, stats::kCharisma) - stat(customer, stats::kCharisma),
                          -kCharismaThatDoubles, kCharismaThatDoubles);
}

/// By how much a player's charisma can exceed a keeper's.
Gold greatest_customers_edge(const Rulebook& rules) {
  const StatDef* charisma = rules.stat(stats::kCharisma);
  if (charisma == nullptr) return 0;
  const Gold highest = std::min(charisma->max, charisma->players_max.value_or(charisma->max));
  return std::clamp<Gold>(highest - charisma->min, 0, kCharismaThatDoubles);
}

/// In percent, rounded up. Charisma raises an offer only until it meets the falling price that the shop asks,
/// which is at the harmonic mean of the two rates.
Gold highest_buyback(const Shop& shop, Gold customers_edge) {
  const Gold rates = Gold{shop.buyback} + shop.markup;
  if (rates == 0) return 0;
  const Gold charmed = (shop.buyback * (kCharismaThatDoubles + customers_edge) + kCharismaThatDoubles - 1) /
                       kCharismaThatDoubles;
  return std::min(charmed, (2 * Gold{shop.buyback} * shop.markup + rates - 1) / rates);
}

}  // namespace

std::optional<Stall> stall_of(const World& world, Thing& keeper, const Thing& customer) {
  if (&keeper == &customer || !is_keeper(world, keeper) || !is_about(keeper) || !is_awake(keeper))
    return std::nullopt;
  if (!is_in_room_of(customer.place(), keeper.place())) return std::nullopt;
  const Vnum room = vnum_of(customer.place());
  const auto [first, last] = index_of(world).shops.equal_range(vnum_of(keeper));
  // A place with no number cannot be among a shop's rooms, so there it trades wherever a spawn has put its
  // keeper.
  const bool is_spawned_here = room == kNoVnum && !keeper.state->origin.empty();
  const auto here = std::find_if(first, last, [&](const auto& entry) {
    return is_spawned_here || std::ranges::count(entry.second->rooms, room) > 0;
  });
  if (here == last) return std::nullopt;
  return Stall{here->second, &keeper};
}

std::optional<Stall> stall_at_hand(const World& world, const Thing& customer) {
  for (Thing* other : people_in(customer.place())) {
    if (const std::optional<Stall> stall = stall_of(world, *other, customer)) return stall;
  }
  return std::nullopt;
}

bool is_protected_keeper(const World& world, const Thing& creature) {
  return is_keeper(world, creature) && !is_charmed(creature) &&
         !index_of(world).shops.find(vnum_of(creature))->second->fights;
}

Objection check_custom(const World& world, const Stall& stall, const Thing& customer) {
  if (!is_open_now(world, *stall.shop))
    return Refusal{worded<"circle.shop.closed", "The shop is closed.{hours|empty=| I am open {hours}.}">(
        opening_hours(*stall.shop))};
  if (!sees(*stall.keeper, customer))
    return Refusal{worded<"circle.shop.unseen", "I do no business with what I cannot see.">()};
  if (customer.is_player() && is_barred(customer, stall.shop->bars))
    return Refusal{worded<"circle.shop.barred", "I do no business with your sort.">()};
  return std::nullopt;
}

bool wants(const Shop& shop, const Thing& item) {
  if (!item.item || cost_of(item) < 1 || has_flag(item, ItemFlag::no_sell) || item.state->conjured)
    return false;
  const bool is_spent =
      (is_a(item, ItemType::wand) || is_a(item, ItemType::staff)) && values_of(item)[2] == 0;
  return !is_spent && std::ranges::any_of(shop.buys, [&](const Shop::Want& want) {
    return nearest_type_of(*item.item) == want.type && Filter{want.filter, item}.either();
  });
}

bool is_produced(const Shop& shop, const Thing& item) {
  const Alterations& own = alterations_of(item);
  const bool is_like_its_kind = own.stats.empty() && own.name.empty() && !own.damage && !own.armor;
  return is_like_its_kind && std::ranges::count(shop.produces, vnum_of(item)) > 0;
}

Gold asking_price(const Stall& stall, const Thing& item, const Thing& customer) {
  return priced(item, stall.shop->markup, edge_of(stall, customer));
}

Gold offered_price(const Stall& stall, const Thing& item, const Thing& customer) {
  return std::min(priced(item, stall.shop->buyback, -edge_of(stall, customer)),
                  asking_price(stall, item, customer));
}

ShopRates best_shop_rates(const WorldDefs& defs, const ItemDef& item) {
  const Gold edge = greatest_customers_edge(defs.rules);
  const ItemFacts* facts = table_of(item);
  const ItemType type = nearest_type_of(item);
  ShopRates best;
  count_work(cost::kLookup, index_of(defs).shops.size());
  for (const auto& [keeper, shop] : index_of(defs).shops) {
    if (facts != nullptr && std::ranges::count(shop->produces, facts->vnum) > 0) {
      const Gold asked = shop->markup * (kCharismaThatDoubles - edge) / kCharismaThatDoubles;
      best.least_asked = std::min(best.least_asked, static_cast<int>(asked));
    }
    if (std::ranges::count(shop->buys, type, &Shop::Want::type) > 0)
      best.most_paid = std::max(best.most_paid, static_cast<int>(highest_buyback(*shop, edge)));
  }
  return best;
}

}  // namespace riffle::world::circle
