#pragma once

// Scripts' saved tables, with a row for each key. They belong to no definition, so those of a zone that is
// removed sleep until it is back.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "world/base/units.hpp"
#include "world/engine/state/saved.hpp"

namespace riffle::world {

/// Numbers come before strings.
using StoreKey = std::variant<std::int64_t, std::string>;

struct StoreName {
  std::string zone;
  std::string name;  ///< One that begins with # is the server's own, and counts against no limit.

  auto operator<=>(const StoreName&) const = default;
};

struct StoreAddress {
  StoreName store;
  StoreKey key;

  auto operator<=>(const StoreAddress&) const = default;
};

struct StoreEntry {
  std::string value;  ///< JSON. Empty for no row.
  CharacterId by;     ///< Whom the row counts against.

  bool operator==(const StoreEntry&) const = default;
};

/// A row that has a number to be ranked by. The highest come first, and equals in the order of their keys.
struct StoreRank {
  double score = 0;
  const StoreKey* key = nullptr;

  bool operator<(const StoreRank& other) const {
    return score != other.score ? score > other.score : *key < *other.key;
  }
};

struct Store {
  std::map<StoreKey, StoreEntry> rows;
  std::set<StoreRank> ranking;  ///< It points into `rows`.
};

/// What all the stores of one zone hold.
struct StoreUsage {
  std::int64_t rows = 0;
  std::int64_t bytes = 0;
  std::map<CharacterId, std::int64_t> rows_by_player;
};

/// What one row counts as, in `StoreUsage::bytes`.
std::int64_t bytes_of_row(const StoreKey& key, const std::string& value);

class Stores {
 public:
  Stores() = default;
  Stores(const Stores&) = delete;
  Stores& operator=(const Stores&) = delete;

  [[nodiscard]] const std::map<StoreName, Store>& all() const { return stores_; }
  // Each of these three is blank if there is none. It is good until the next `put`.
  [[nodiscard]] const Store& store(const StoreName& name) const;
  [[nodiscard]] const StoreEntry& entry(const StoreAddress& address) const;
  [[nodiscard]] const StoreUsage& usage(const std::string& zone) const;

  /// An entry with no value erases the row.
  void put(const StoreAddress& address, StoreEntry entry);
  void restore(FromRow /*right*/, const StoreAddress& address, StoreEntry entry) {
    add(address, std::move(entry));
  }

  [[nodiscard]] bool has_changes() const { return !changed_.empty(); }
  std::set<StoreAddress> take_changed() { return std::exchange(changed_, {}); }

 private:
  void add(const StoreAddress& address, StoreEntry entry);
  void remove(const StoreAddress& address);
  void count(const StoreAddress& address, const StoreEntry& entry, int sign);

  std::map<StoreName, Store> stores_;
  std::map<std::string, StoreUsage> usage_;
  std::set<StoreAddress> changed_;
};

}  // namespace riffle::world
