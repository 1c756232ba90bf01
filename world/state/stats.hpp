#pragma once

#include <algorithm>

#include "world/state/world.hpp"

// The numbers that follow from a creature's level, its belongings and its boosts.

namespace riffle::world {

/// Any roll, as a number that health can safely be added to.
inline int bounded(std::int64_t roll) {
  return static_cast<int>(std::clamp<std::int64_t>(roll, 0, 1'000'000'000));
}

int level_of(const Character& character);
/// The experience at which `level` is reached.
std::int64_t experience_for(int level);

int max_health(const Thing& creature);
int max_mana(const Thing& creature);
int hittability(const World& world, const Thing& creature);
int strength(const World& world, const Thing& creature);
int boost_to(const Thing& creature, Stat stat);

/// With all that is in it.
std::int64_t heft(const Thing& thing);
std::int64_t load_of(const Thing& holder);

Thing* worn_in(const Thing& creature, Slot slot);
/// What has to come off before `item` can go on.
Thing* in_the_way(const Thing& wearer, const Thing& item);
/// Also in its bags.
Thing* carried(const Thing& creature, std::string_view item_key);
/// The brightest light that `holder` carries in the open and that still burns.
Thing* best_light(const Thing& holder);
bool shines(const Thing& thing);
int sight_radius(const Thing& creature);

/// The cells that it fills on a grid, from its place eastward.
inline int width_of(const Thing& thing) {
  return thing.monster ? std::max(static_cast<int>(thing.monster->sprite.size()), 1) : 1;
}

bool in_fight(const World& world, const Thing& creature);
bool uses_screen_reader(const Thing& player);
std::vector<std::shared_ptr<const SpellDef>> known_spells(const World& world, const Thing& creature);

/// The goal of the adventure that `level` belongs to, or null.
const GoalDef* goal_at(const World& world, const Level& level);
/// The monsters that follow `player` closely enough to leave with them.
std::vector<Thing*> followers_of(const Thing& player);
GoalProgress goal_progress(const World& world, const Thing& player);

}  // namespace riffle::world
