#pragma once

#include <algorithm>

#include "world/engine/state/world.hpp"

// The numbers that follow from a creature's experience, its belongings and its boosts.

namespace riffle::world {

/// Any roll, as a number that health can safely be added to.
inline int bounded(std::int64_t roll) {
  return static_cast<int>(std::clamp<std::int64_t>(roll, 0, 1'000'000'000));
}

/// Any number, as one that a stat, or the most health, can safely be made of.
inline int within_growth(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -10'000'000, 10'000'000));
}

int experience_level(const Thing& player);
int level_of(const Thing& creature);
/// The experience at which the player reaches their next level, or at the top, reached this one.
std::int64_t experience_for_next_level(const Thing& player);

/// The least experience with which the player has that level.
std::int64_t experience_for_level(const Thing& player, int level);
int max_health(const Thing& creature);
int max_mana(const Thing& creature);
int hittability(const World& world, const Thing& creature);
/// With its enchantment.
int armor_of_item(const Thing& item);
/// A monster's health or blow, as it is at the depth of a run.
std::int64_t toughened(const Level& level, std::int64_t amount);
int strength(const World& world, const Thing& creature);
int boost_to(const Thing& creature, Stat stat);

/// The cells that it fills on a grid, from its place eastward.
inline int width_of(const Thing& thing) {
  return thing.monster ? std::max(static_cast<int>(thing.monster->sprite.size()), 1) : 1;
}

}  // namespace riffle::world
