#include "world/rulesets/circle/importing/code_meanings.hpp"

#include <algorithm>
#include <iterator>

#include "world/base/words.hpp"

namespace riffle::world::circle_import {
namespace {

bool begins_some_listing(const Define& define) {
  return std::ranges::any_of(names_of(Listing{}), [&](std::string_view listing) {
    return stock_listing(enum_named<Listing>(listing).value()).first_define == define.name;
  });
}

/// The prefix alone does not tell, since ITEM_ begins three lists, and some numbers of rooms have ROOM_.
std::vector<Define> defines_of_listing(const std::vector<Define>& defines, const StockListing& stock) {
  const auto has_prefix = [&](const Define& define) { return define.name.starts_with(stock.prefix); };
  const auto first = std::ranges::find(defines, stock.first_define, &Define::name);
  if (first == defines.end()) return {};
  auto begin = first;
  while (begin != defines.begin() && has_prefix(begin[-1]) && begin[-1].value < begin->value) --begin;
  const auto end = std::find_if(first + 1, defines.end(), [](const Define& define) {
    return define.name.starts_with("NUM_") || begins_some_listing(define);
  });
  std::vector<Define> found;
  std::copy_if(begin, end, std::back_inserter(found), has_prefix);
  // A list without a 3 is of masks, such as 1, 2 and 4, which would be taken for the numbers of bits.
  if (std::ranges::find(found, 3, &Define::value) == found.end()) return {};
  return found;
}

Meaning meaning_of_define(const Define& define, const StockListing& stock) {
  const std::string name = replaced(lowercase(define.name.substr(stock.prefix.size())), "_", "");
  const auto is_name = [&](const std::string& word) { return replaced(word, "_", "") == name; };
  const auto known = std::ranges::find_if(stock.words, [&](const std::vector<std::string>& words) {
    return std::ranges::any_of(words, is_name);
  });
  if (known != stock.words.end()) return {.stock = static_cast<int>(known - stock.words.begin())};
  const std::string stem = name.substr(0, name.find_first_of("0123456789"));
  const bool is_spare = stem == "unused" || stem == "spare" || stem == "free" || stem == "dontuse";
  return {.is_settled = is_spare, .name = std::string{define.name}};
}

}  // namespace

bool read_code_meanings(const std::vector<Define>& defines, Meanings& meanings) {
  bool has_found_any = false;
  for (const std::string_view name : names_of(Listing{})) {
    const Listing listing = enum_named<Listing>(name).value();
    const StockListing& stock = stock_listing(listing);
    std::set<int> numbers;
    for (const Define& define : defines_of_listing(defines, stock)) {
      if (numbers.insert(define.value).second)
        meanings.set(listing, define.value, meaning_of_define(define, stock));
    }
    if (numbers.empty()) continue;
    meanings.close(listing);
    has_found_any = true;
  }
  return has_found_any;
}

}  // namespace riffle::world::circle_import
