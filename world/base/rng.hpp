#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "world/base/units.hpp"

namespace riffle::world {

/// A probability, in millionths, so that no outcome depends on floating point.
struct Chance {
  static constexpr std::uint32_t kCertain = 1'000'000;
  std::uint32_t millionths = 0;
  auto operator<=>(const Chance&) const = default;
  /// This share of `whole`, rounded to the nearest.
  [[nodiscard]] constexpr std::int64_t of(std::int64_t whole) const {
    return (whole * millionths + kCertain / 2) / kCertain;
  }
};
constexpr Chance percent(std::uint32_t count) { return {count * (Chance::kCertain / 100)}; }

/// SplitMix64 with its own range arithmetic, so a seed gives the same numbers on every platform.
class Rng {
 public:
  explicit Rng(Seed seed = {}) : state_(seed.value) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  /// From 0 to `bound - 1`, without bias. `bound` is from 1 to 2^32 - 1.
  template <class Number>
  Number below(Number bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    std::uint64_t scaled = (next() >> 32U) * range;
    if (static_cast<std::uint32_t>(scaled) < range) {
      const std::uint32_t surplus = (0U - range) % range;
      while (static_cast<std::uint32_t>(scaled) < surplus) scaled = (next() >> 32U) * range;
    }
    return static_cast<Number>(scaled >> 32U);
  }

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool happens(Chance chance) { return below(Chance::kCertain) < chance.millionths; }

  template <class Sequence>
  void shuffle(Sequence& items) {
    for (auto left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  template <class Sequence>
  const auto& pick(const Sequence& items) {
    return items[below(items.size())];
  }

  [[nodiscard]] Seed state() const { return {state_}; }

 private:
  std::uint64_t state_;
};

/// FNV-1a: the same on every platform, unlike `std::hash`.
constexpr std::uint64_t stable_hash(std::string_view bytes, std::uint64_t hash = 0xCBF29CE484222325U) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return hash;
}

/// The seed of an independent stream.
inline Seed derive(Seed parent, std::uint64_t branch) {
  return {Rng{Seed{Rng{parent}.next() ^ branch}}.next()};
}
inline Seed derive(Seed parent, std::string_view purpose) { return derive(parent, stable_hash(purpose)); }

/// A plain number, or dice such as `1d4+1`. A roll is never below 0.
struct Dice {
  static constexpr int kMostDice = 1000;
  static constexpr int kMostSides = 1'000'000;
  int count = 0;
  int sides = 0;
  std::int64_t plus = 0;
  bool operator==(const Dice&) const = default;

  std::int64_t roll(Rng& rng) const {
    std::int64_t total = plus;
    for (int die = 0; die < count; ++die) total += 1 + rng.below(sides);
    return total < 0 ? 0 : total;
  }
  [[nodiscard]] std::int64_t least() const { return plus + count < 0 ? 0 : plus + count; }
  [[nodiscard]] std::int64_t most() const {
    const std::int64_t total = plus + std::int64_t{count} * sides;
    return total < 0 ? 0 : total;
  }
};
constexpr Dice exactly(std::int64_t number) { return {.plus = number}; }

}  // namespace riffle::world
