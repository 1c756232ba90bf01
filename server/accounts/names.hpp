#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "server/accounts/remark.hpp"
#include "world/base/units.hpp"

// Characters' names, in any script. Two are the same name if `world::folded` makes them equal.

namespace riffle::server {

/// Why that can be nobody's name, in any game.
std::optional<Remark> fault_in_name(std::string_view name);
/// The same, but it also refuses the words that this game's login and commands read as something else.
std::optional<Remark> fault_in_new_name(std::string_view name);

/// The same, but for a name from another game, where two letters may have been enough.
std::optional<Remark> fault_in_imported_name(std::string_view name);

/// A name as it is kept and shown: in Unicode's form NFC, and with a capital.
std::string proper_name(std::string_view typed);

/// Whether a reader could take one for the other, as with the Latin "Cop" and the Cyrillic "Сор".
bool look_alike(std::string_view one, std::string_view other);

/// Finds a name that looks like another, without comparing it with each.
class NameLooks {
 public:
  void add(std::string_view name, world::CharacterId owner);
  void remove(std::string_view name, world::CharacterId owner);
  /// Those whose names it looks like. One may be given twice.
  [[nodiscard]] std::vector<world::CharacterId> owners_like(std::string_view name) const;
  /// Whether it looks like the name of anyone but `asker`.
  [[nodiscard]] bool has_one_like(std::string_view name, world::CharacterId asker) const;

 private:
  std::set<std::pair<std::uint64_t, world::CharacterId>> owners_;  ///< By the hash of a look.
};

}  // namespace riffle::server
