#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/writing.hpp"

namespace riffle::world::circle_import {
namespace {

/// Pairs of a first and a last hour. Empty if the shop is always open.
std::vector<int> opening_hours(const Shop& shop) {
  constexpr int kLastHour = 23;
  constexpr int kLatestHour = 100;
  if (shop.early.open <= 0 && shop.early.close >= kLastHour) return {};
  std::vector<int> hours{shop.early.open, shop.early.close};
  // The old servers look at the second pair only once the first has gone by.
  if (shop.late.close > shop.early.close)
    hours.insert(hours.end(), {std::max(shop.late.open, shop.early.open), shop.late.close});
  for (int& hour : hours) hour = std::clamp(hour, -kLatestHour, kLatestHour);
  return hours;
}

std::string keepers_line(std::string_view line) {
  // A line starts with the customer only because it was sent as a tell.
  if (line.starts_with("%s")) line = first_word(line).second;
  return replaced(replaced(line, "%s", "$name"), "%d", "$price");
}

}  // namespace

std::string shop_as_toml(Writing& writing, Vnum vnum, const Shop& shop) {
  constexpr int kUsualMarkup = 100;
  constexpr int kUsualBuyback = 50;
  if (!writing.realm.mobs.contains(shop.keeper)) {
    writing.remarks.warn(
        shop.origin, fmt::format("there is no mob {} to keep this shop, so it was left out", shop.keeper));
    return {};
  }
  std::vector<std::string> wants;
  wants.reserve(shop.wants.size());
  for (const auto& [type, filter] : shop.wants)
    wants.push_back(writing.scribe.plain(fmt::format("{} {}", enum_name(type), filter)));
  Table table;
  table.number("keeper", shop.keeper)
      .numbers("rooms", writing.existing(shop, shop.rooms, writing.realm.rooms, "room"))
      .numbers("produces", writing.existing(shop, shop.products, writing.realm.objects, "object"))
      .texts("buys", wants)
      .number("markup", shop.markup, kUsualMarkup)
      .number("buyback", shop.buyback, kUsualBuyback)
      .numbers("hours", opening_hours(shop))
      .names("bars", shop.bars)
      .flag("fights", shop.fights)
      .flag("endless_gold", shop.has_endless_gold);
  for (std::size_t index = 0; index < shop.messages.size(); ++index)
    table.text(Shop::kMessageNames.at(index), keepers_line(writing.scribe.plain(shop.messages.at(index))));
  return table.section(fmt::format("circle.shops.{}", vnum));
}

}  // namespace riffle::world::circle_import
