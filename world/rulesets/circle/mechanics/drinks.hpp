#pragma once

// A drink container's `values` are what it holds when full, what it holds now, the liquid, and whether that
// is poisoned.

#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {

inline bool holds_liquid(const Thing& item) {
  return is_a(item, ItemType::drink) || is_a(item, ItemType::fountain);
}
/// As good as endless, in one that is bottomless.
int amount_in(const Thing& vessel);
int room_left_in(const Thing& vessel);
/// Null if the rules have none of its number.
const Liquid* liquid_in(const World& world, const Thing& vessel);
/// Returns how much went in. None does, if there is another liquid in it.
int fill_with(World& world, Thing& vessel, int liquid, int amount);
void drain(World& world, Thing& vessel, int amount);
/// "It is half full of water."
std::string fullness_of(const World& world, const Thing& vessel);

}  // namespace riffle::world::circle
