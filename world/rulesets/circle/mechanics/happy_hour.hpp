#pragma once

// A time, set by the staff, in which kills and quests pay more.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// It is saved with the world's script state. Each bonus is in percent.
struct HappyHour {
  int experience = 0;
  int gold = 0;
  int quest_points = 0;
  std::int64_t ends = 0;  ///< As `hours_passed` counts. It is 0 until the hour is begun.
  bool operator==(const HappyHour&) const = default;
};

/// The most of a bonus, and of its length in game hours.
inline constexpr int kMostOfAHappyHour = 1000;

const HappyHour& happy_hour_of(const World& world);
/// In game hours. It is 0 unless one is under way.
std::int64_t happy_hours_left(const World& world);
/// Tells everyone if that begins or ends it.
void set_happy_hour(World& world, const HappyHour& hour);
/// Ends one whose time is up, and forgets its bonuses.
void end_happy_hour_if_over(World& world);

/// `amount` with that bonus, if one is under way. A loss is never made greater.
std::int64_t with_bonus(const World& world, int HappyHour::* bonus, std::int64_t amount);

}  // namespace riffle::world::circle
