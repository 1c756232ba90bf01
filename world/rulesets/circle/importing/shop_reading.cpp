#include <algorithm>
#include <charconv>
#include <cmath>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {
namespace {

/// As CircleMUD's shops write them, in the order of `circle::ItemType`.
constexpr std::array<std::string_view, 24> kOldTypeNames{
    "undefined", "light",         "scroll", "wand", "staff", "weapon", "fire weapon", "missile",
    "treasure",  "armor",         "potion", "worn", "other", "trash",  "trap",        "container",
    "note",      "liq container", "key",    "food", "money", "pen",    "boat",        "fountain"};

int read_percent(Lines& in) {
  constexpr double kHighestRate = 1000;
  const std::string_view field = first_word(in.line()).first;
  double rate = 0;
  if (std::from_chars(field.begin(), field.end(), rate).ec != std::errc{} || std::isnan(rate))
    in.fail("a shop's rate, such as 1.15");
  return static_cast<int>(std::lround(std::clamp(rate, 0.0, kHighestRate) * 100));
}

struct ShopListEntry {
  int number = 0;
  std::string_view rest;
  bool is_named = false;  ///< Then `number` is tbaMUD's for that type, and not the fork's.
};

/// A number, or the name of a type, and what follows it.
std::optional<ShopListEntry> list_entry(std::string_view line) {
  if (const auto number = leading_number(line)) return ShopListEntry{number->value, number->rest};
  for (std::size_t type = 0; type < kOldTypeNames.size(); ++type) {
    const std::string_view name = kOldTypeNames.at(type);
    if (line.size() >= name.size() && lowercase(line.substr(0, name.size())) == name)
      return ShopListEntry{static_cast<int>(type), line.substr(name.size()), true};
  }
  return std::nullopt;
}

std::vector<ShopListEntry> read_list(Lines& in, ShopLists lists, std::size_t fixed_length) {
  std::vector<ShopListEntry> list;
  for (std::size_t count = 0; lists == ShopLists::ended || count < fixed_length; ++count) {
    const std::string_view line = in.line();
    const auto entry = list_entry(line.substr(0, line.find(';')));
    if (!entry) in.fail("a number or a type of item in a shop's list, or the -1 that ends it");
    if (entry->number >= 0) list.push_back(*entry);
    if (entry->number < 0 && lists == ShopLists::ended) break;
  }
  return list;
}

std::vector<Vnum> read_vnums(Lines& in, ShopLists lists, std::size_t fixed_length) {
  std::vector<Vnum> vnums;
  for (const ShopListEntry& entry : read_list(in, lists, fixed_length)) vnums.push_back(entry.number);
  return vnums;
}

Shop::Hours read_hours(Lines& in) {
  Shop::Hours hours;
  hours.open = in.numbers(1, "the hour at which a shop opens").front();
  hours.close = in.numbers(1, "the hour at which a shop closes").front();
  return hours;
}

}  // namespace

Shop read_shop(Lines& in, ShopLists lists) {
  constexpr unsigned kFights = 0;
  constexpr unsigned kEndlessGold = 2;
  Shop shop;
  shop.products = read_vnums(in, lists, 5);
  shop.markup = read_percent(in);
  shop.buyback = read_percent(in);
  for (const auto& [number, filter, is_named] : read_list(in, lists, 5)) {
    const int stock = is_named ? number : stock_number(in, Listing::item_types, number).value_or(-1);
    if (const auto type = enum_numbered<circle::ItemType>(stock))
      shop.wants.push_back({*type, std::string{trimmed(filter)}});
  }
  for (std::string& message : shop.messages) message = in.text();
  in.numbers(1, "a shopkeeper's temper");
  const std::uint32_t flags = parse_bits(in.fields(1, "a shop's flags").front());
  shop.fights = has_bit(flags, kFights);
  shop.has_endless_gold = has_bit(flags, kEndlessGold);
  shop.keeper = as_vnum(in.numbers(1, "the number of the shopkeeper").front());
  shop.bars = set_from<Barred>(parse_bits(in.fields(1, "whom a shop refuses").front()));
  shop.rooms = read_vnums(in, lists, 1);
  shop.early = read_hours(in);
  shop.late = read_hours(in);
  return shop;
}

}  // namespace riffle::world::circle_import
