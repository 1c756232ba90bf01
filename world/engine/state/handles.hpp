#pragma once

#include <compare>
#include <cstdint>

#include "world/base/units.hpp"

namespace riffle::world {

struct Level;
class Thing;

/// A handle that finds nothing once its thing is gone. `ThingId{}` is nobody.
struct ThingId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;
  auto operator<=>(const ThingId&) const = default;
};

/// A room, or a cell of a grid. A level is freed only between chains, so a place is good for a whole one.
struct Place {
  Level* level = nullptr;
  Spot spot;
  bool operator==(const Place&) const = default;
  explicit operator bool() const { return level != nullptr; }
};

/// Counts the times that a creature has been moved. It tells one stay in a place from the next.
using StayNumber = Id<struct StayNumberTag, std::uint32_t>;
/// What a `once` effect leaves behind when it is spent.
using OnceMark = Id<struct OnceMarkTag>;
using GroupId = Id<struct GroupTag>;

inline constexpr Tick kLongAgo{-1'000'000'000};

}  // namespace riffle::world
