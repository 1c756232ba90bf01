#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "world/base/units.hpp"

namespace riffle::world {

class Thing;

/// The vaults that hold something, by their addresses. See `vaults.hpp`.
class VaultIndex {
 public:
  struct Entry {
    Thing* vault = nullptr;
    CharacterId opener;  ///< The player against whose limit it counts, if there is one.
  };
  using Entries = std::map<std::string, Entry, std::less<>>;

  /// Returns false if another vault has that address.
  bool add(const std::string& address, Entry entry);
  void remove(const std::string& address);

  [[nodiscard]] const Entries& all() const { return entries_; }
  [[nodiscard]] Thing* find(std::string_view address) const;
  [[nodiscard]] int count_in(std::string_view zone) const { return count_opened_by({}, zone); }
  [[nodiscard]] int count_opened_by(CharacterId player, std::string_view zone) const;

 private:
  void count(std::string_view address, CharacterId opener, int more);

  Entries entries_;
  /// By zone and opener. A zone's total is under nobody.
  std::map<std::pair<std::string, CharacterId>, int> counts_;
};

}  // namespace riffle::world
