#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <string_view>
#include <vector>

namespace riffle::world {

class Thing;
class Things;

/// Finds the live monsters and items of one definition. It goes by the definition's key, so a reload leaves
/// it right. It takes eight bytes for each thing, and about 16 for each key.
class KindIndex {
 public:
  /// These two pass over a thing that has no definition. Between them, its key must not change.
  void add(const Thing& thing);
  void remove(const Thing& thing);

  /// The newest come first. Those in vaults and stashes are among them, and those that are packed are not.
  [[nodiscard]] std::vector<Thing*> all_of(std::string_view key, const Things& things) const;

 private:
  static constexpr std::uint32_t kNoSlot = UINT32_MAX;

  /// The things whose keys have one hash are linked in a list, by their slots.
  struct Link {
    std::uint32_t previous = kNoSlot;
    std::uint32_t next = kNoSlot;
  };

  boost::unordered_flat_map<std::uint32_t, std::uint32_t> first_by_hash_;
  std::vector<Link> links_;
};

}  // namespace riffle::world
