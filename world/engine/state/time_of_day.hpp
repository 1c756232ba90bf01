#pragma once

#include "world/engine/state/world.hpp"

// The game's day goes by the ticks, so it stands still while the server is down.

namespace riffle::world {

/// A new world begins in the morning.
inline constexpr std::int64_t kFirstHour = 8;

/// Since the midnight before the world began.
inline std::int64_t hours_passed(const World& world) {
  return kFirstHour + world.now.count * kHoursInADay / world.defs->rules.own.day.count;
}

inline int hour_of_day(const World& world) { return static_cast<int>(hours_passed(world) % kHoursInADay); }
inline std::int64_t day_number(const World& world) { return 1 + hours_passed(world) / kHoursInADay; }
inline bool is_now(const World& world, Hours hours) {
  return hours.is_always() || hours.contains(hour_of_day(world));
}

/// When the hour that is so many after this one strikes.
inline Tick coming_hour(const World& world, int ahead = 1) {
  const std::int64_t hour = hours_passed(world) + ahead - kFirstHour;
  return {(hour * world.defs->rules.own.day.count + kHoursInADay - 1) / kHoursInADay};
}

}  // namespace riffle::world
