#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// Starts an attempt at the goal of the adventure that the player is in, if there is one and none is under
/// way.
void take_up_goal(World& world, Thing& player);
/// Ends the attempt of a player who is about to leave the adventure for `destination`.
void leave_goal(World& world, Thing& player, Place destination);
/// Ends it as lost.
void forfeit_goal(World& world, Thing& player);
void check_arrival(World& world, Thing& player);
void check_cleared(World& world, const Level& level);
/// Shows the summary and enters the high scores.
void sum_up_death(World& world, Thing& player, const std::string& killer, bool ends_attempt);

/// The aim, and the progress in numbers. Empty where there is no goal.
Text goal_statement(const World& world, const Thing& player);
/// The goal's own place in `level`, if it has one there.
std::optional<Spot> goal_spot(const World& world, const Level& level);
inline std::string score_book(std::string_view adventure) { return "scores " + std::string{adventure}; }

}  // namespace riffle::world
