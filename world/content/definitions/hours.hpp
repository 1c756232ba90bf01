#pragma once

#include <cstdint>

namespace riffle::world {

inline constexpr int kHoursInADay = 24;
inline constexpr int kDawn = 6;
inline constexpr int kDusk = 20;

/// Some of the hours of the game's day.
struct Hours {
  static constexpr std::uint32_t kAll = (1U << kHoursInADay) - 1;

  std::uint32_t bits = kAll;

  bool operator==(const Hours&) const = default;

  [[nodiscard]] constexpr bool contains(int hour) const {
    return (bits >> static_cast<unsigned>(hour) & 1U) != 0;
  }
  [[nodiscard]] constexpr bool is_always() const { return bits == kAll; }
};

/// From `first` until `end` strikes, perhaps across midnight.
constexpr Hours hours_between(int first, int end) {
  Hours hours{0};
  int hour = first % kHoursInADay;
  do {
    hours.bits |= 1U << static_cast<unsigned>(hour);
    hour = (hour + 1) % kHoursInADay;
  } while (hour != end % kHoursInADay);
  return hours;
}

inline constexpr Hours kDaytime = hours_between(kDawn, kDusk);
inline constexpr Hours kNighttime = hours_between(kDusk, kDawn);

}  // namespace riffle::world
