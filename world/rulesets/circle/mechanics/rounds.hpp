#pragma once

#include "world/engine/state/world.hpp"

// In a round, each who is in a fight strikes one blow.

namespace riffle::world::circle {

/// When the next round falls, among the fights that go by the clock. Nothing if there is none.
std::optional<Tick> next_round(const World& world);
/// For the fights that have a round at that tick.
void fight_round(World& world, Tick due);
/// Where time passes by turns, each turn of a player's is a round for the fights that they have a part in.
void fight_round_of(World& world, const Thing& player);

}  // namespace riffle::world::circle
