#pragma once

#include <optional>
#include <string>

#include "world/content/definitions/thing_defs.hpp"

namespace riffle::world {

// In bytes: the most that a script may write.
inline constexpr std::size_t kLongestOwnName = 200;
inline constexpr std::size_t kLongestOwnPresence = 1000;
inline constexpr std::size_t kLongestOwnDescription = 16'000;

/// How one item or monster has come to differ from its kind. A player has only a description and a presence.
struct Alterations {
  std::string name;
  std::string aliases;
  Text description;
  std::string presence;
  std::optional<int> heft;
  std::optional<int> value;
  std::optional<int> armor;
  std::optional<int> max_health;
  std::optional<Dice> damage;
  StatValues stats;  ///< An item's are added to those of its kind, and a monster's take their place.
  Extensions extensions;
  bool operator==(const Alterations&) const = default;
};

}  // namespace riffle::world
