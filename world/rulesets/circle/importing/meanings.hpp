#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/base/enum_names.hpp"

// A fork adds flags, and moves or reuses those of the stock game. So each bit or number in its files is
// turned into tbaMUD's before anything else reads it.

namespace riffle::world::circle_import {

/// The lists of meanings.toml, which are also tables of fork.toml.
BOOST_DEFINE_FIXED_ENUM_CLASS(Listing, std::uint8_t, room_flags, zone_flags, mob_flags, affects, item_flags,
                              wear_flags, player_flags, preferences, item_types, sectors, positions,
                              wear_positions);

/// One list of meanings.toml.
struct StockListing {
  std::string prefix;
  std::string first_define;
  /// The words for each of tbaMUD's numbers, and then for the meanings that only forks have.
  std::vector<std::vector<std::string>> words;
  int stock_count = 0;
};
const StockListing& stock_listing(Listing listing);

/// What one of a fork's bits or numbers stands for.
struct Meaning {
  std::optional<int> stock;  ///< tbaMUD's bit or number for the same thing.
  bool is_settled = true;    ///< If it is not, the owner is asked.
  std::string name;          ///< That of its #define, if the fork's code is at hand.
};

class Meanings {
 public:
  void set(Listing listing, int number, Meaning meaning);
  /// Says that the fork has no other numbers in that list than those that are set.
  void close(Listing listing) { closed_.insert(listing); }

  /// `usual` is what the number stands for if the fork has not changed it.
  [[nodiscard]] Meaning of(Listing listing, int number, int usual) const;
  /// The fork's own number for one of tbaMUD's, if its code or its owner has given one.
  [[nodiscard]] std::optional<int> given_number(Listing listing, int stock) const;
  [[nodiscard]] bool is_closed(Listing listing) const { return closed_.contains(listing); }

 private:
  std::map<std::pair<Listing, int>, Meaning> given_;
  std::set<Listing> closed_;
};

}  // namespace riffle::world::circle_import
