#pragma once

// A world's own words for its attacks, from `circle.fight_messages`.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// An attack that is about to land or to miss.
struct Assault {
  Thing& attacker;
  Thing& victim;   ///< It is the attacker too, for poison and for bleeding.
  int number = 0;  ///< As a `FightMessage` has it.
  int harm = 0;    ///< It is 0 for a miss.
};

bool has_fight_message(const World& world, int number);

/// Returns false, and tells nobody, where the world has no words for it. A weapon's blow has them only when
/// it misses or kills. Act triggers overhear it, and may do anything to either side.
bool tell_in_worlds_words(World& world, const Assault& assault);

}  // namespace riffle::world::circle
