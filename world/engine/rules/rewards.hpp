#pragma once

#include "world/engine/state/world.hpp"

// A reward is for work done: once for each deal, to those who took part, and less each time that it is had
// without risk.

namespace riffle::world {

/// For a player who is attempting the goal of the adventure that `level` is part of.
Desert desert_of(const World& world, const Thing& player, const Level& level, const GoalDef& goal);
/// What is left to pay of `amount`, to one who has been here often without risk.
std::int64_t diminished(const World& world, const Thing& player, std::int64_t amount);
bool has_been_paid(const World& world, const Thing& player, const Level& level);

/// Notes the player's part in this deal as their attempt ends, and what they have had from it.
void settle_attempt(World& world, Thing& player, const Level& level, bool is_paid);
/// Takes out of an instance whatever the player has lately carried off from another copy of it.
void remove_spoils(World& world, const Thing& player, const Level& level);
/// The level that keeps an adventure's accounts.
Level& head_of(const World& world, const Level& level);

}  // namespace riffle::world
