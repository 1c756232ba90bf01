#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "world/base/enum_names.hpp"

namespace riffle::world {

/// An integer that names something, and converts to no other kind of name.
template <class Tag, class Number = std::uint64_t>
struct Id {
  Number value = 0;
  auto operator<=>(const Id&) const = default;
  [[nodiscard]] constexpr Id next() const { return {static_cast<Number>(value + 1)}; }
};

/// A saved character or a guest. Ids start at 1.
using CharacterId = Id<struct CharacterTag>;
/// One copy of a private adventure. The world that everyone shares is `InstanceId{}`.
using InstanceId = Id<struct InstanceTag>;
/// A monster's or item's name in storage. It is never used twice.
using ThingSerial = Id<struct ThingSerialTag>;
/// Counts the batches of changes handed to storage, from 1. `SaveSerial{}` is always committed.
using SaveSerial = Id<struct SaveSerialTag>;
/// Counts the deals of one zone's maze.
using DealNumber = Id<struct DealNumberTag, std::uint32_t>;
/// Pairs a request with its answer.
using Ticket = Id<struct TicketTag>;
/// A room or cell within one zone.
using Spot = Id<struct SpotTag, std::uint32_t>;
/// Stands for the address that a player connects from. `Origin{}` is one that no limit applies to.
using Origin = Id<struct OriginTag>;
using Seed = Id<struct SeedTag>;

/// A length of game time.
struct Ticks {
  std::int64_t count = 0;
  auto operator<=>(const Ticks&) const = default;
};

/// Durations in rules and zone files assume this rate, so they all scale with `tick_ms`.
inline constexpr std::int64_t kTicksPerSecond = 20;
constexpr Ticks seconds(std::int64_t count) { return {count * kTicksPerSecond}; }

/// A moment of game time. The clock stands still while the server is down.
struct Tick {
  std::int64_t count = 0;
  auto operator<=>(const Tick&) const = default;
};
constexpr Tick operator+(Tick tick, Ticks later) { return {tick.count + later.count}; }
constexpr Ticks operator-(Tick end, Tick start) { return {end.count - start.count}; }

/// A number of coins, from 0 to kMostGold.
using Gold = std::int64_t;
inline constexpr Gold kMostGold = 1'000'000'000'000'000;

/// A `zone_builder` has a builder's powers in the zones that they were granted, and is a player elsewhere.
/// The staff begin with the `guide`, who can go and look anywhere. A `moderator` also has power over players,
/// and a `builder` over every zone. Guides and moderators build only in the zones that they were granted.
BOOST_DEFINE_FIXED_ENUM_CLASS(Role, std::uint8_t, player, zone_builder, guide, moderator, builder, admin);

/// Each role includes those before it, except that a builder is no moderator.
constexpr bool has_role(Role held, Role needed) {
  if (held == Role::builder && needed == Role::moderator) return false;
  return held >= needed;
}
constexpr bool is_staff(Role role) { return role >= Role::guide; }

/// Builds one visitor for `std::visit` out of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace riffle::world
