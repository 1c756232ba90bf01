#pragma once

// The quests of `[circle.quests]`.

#include "world/engine/rules/actions.hpp"

namespace riffle::world::circle {

/// Null if the player has none, or if it is no longer defined.
const Quest* quest_of(const World& world, const Thing& player);
Objection check_quest(const World& world, const Thing& player, const Quest& quest);
void join_quest(World& world, Thing& player, const Quest& quest);
void leave_quest(World& world, Thing& player);

// What may count toward one.
void note_arrival(World& world, Thing& player);
void note_kill(World& world, Thing& player, const Thing& victim);
void note_find(World& world, Thing& player, const Thing& item);
void note_gift(World& world, Thing& player, const Thing& receiver, Thing& item);
void count_quest_hour(World& world, Thing& player);

}  // namespace riffle::world::circle
