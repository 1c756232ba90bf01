#pragma once

// A player's age, and their time in the game.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// The stat that holds it. `Traits::bonus_to` adds a player's birthdays to it.
inline constexpr std::string_view kAge = "age";

/// In years of the game, with what gear and spells add.
int age_of(const World& world, const Thing& creature);
void set_age(World& world, Thing& player, int years);
bool has_birthday(const World& world, const Thing& player);
Ticks time_played(const World& world, const Thing& player);
/// The last day on which they were in the game for all to see. It is `Date{}` if that is not known.
Date last_seen(const Thing& player);

/// Brings the age and the time played of one who is in the game up to now.
void count_time(World& world, Thing& player);
/// For when they leave it.
void stop_counting_time(World& world, Thing& player);

}  // namespace riffle::world::circle
