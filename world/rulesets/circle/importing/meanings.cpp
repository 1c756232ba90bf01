#include "world/rulesets/circle/importing/meanings.hpp"

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/data_files.hpp"

namespace riffle::world::circle_import {
namespace {

void add_meanings_listed_in(const Node* list, StockListing& listing) {
  if (list == nullptr) return;
  for (const Node& entry : list->children) {
    const std::vector<std::string_view> words = split_words(entry.text);
    listing.words.emplace_back(words.begin(), words.end());
  }
}

std::map<Listing, StockListing> read_stock_listings() {
  std::map<Listing, StockListing> listings;
  const Node tables = data_table("meanings.toml");
  for (const Node& table : tables.children) {
    StockListing& listing = listings[enum_named<Listing>(table.key).value()];
    listing.prefix = table.find("prefix")->text;
    listing.first_define = table.find("first")->text;
    add_meanings_listed_in(table.find("names"), listing);
    listing.stock_count = static_cast<int>(listing.words.size());
    add_meanings_listed_in(table.find("more"), listing);
  }
  return listings;
}

}  // namespace

const StockListing& stock_listing(Listing listing) {
  static const std::map<Listing, StockListing> kListings = read_stock_listings();
  return kListings.at(listing);
}

void Meanings::set(Listing listing, int number, Meaning meaning) {
  given_.insert_or_assign({listing, number}, std::move(meaning));
}

Meaning Meanings::of(Listing listing, int number, int usual) const {
  if (const auto given = given_.find({listing, number}); given != given_.end()) return given->second;
  // Some lists begin at 1, and 0 then means nothing.
  if (number == 0 && usual < 0) return {};
  const bool is_stock = usual >= 0 && usual < stock_listing(listing).stock_count;
  if (is_stock && (number == 0 || !is_closed(listing))) return {.stock = usual};
  return {.is_settled = false};
}

std::optional<int> Meanings::given_number(Listing listing, int stock) const {
  for (auto given = given_.lower_bound({listing, 0}); given != given_.end() && given->first.first == listing;
       ++given) {
    if (given->second.stock == stock) return given->first.second;
  }
  return std::nullopt;
}

}  // namespace riffle::world::circle_import
