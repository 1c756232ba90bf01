#pragma once

#include "world/play/commands/command.hpp"

// Where `explore` goes next, and what it says when it has nowhere left to go.

namespace riffle::world {

/// By ways that the player knows, and round the traps that they know of.
PathQuery by_known_ways(const Call& call, std::function<bool(Spot)> is_goal);
/// To something nearby, if it takes no great detour.
std::optional<std::vector<Spot>> short_path(const Call& call, std::function<bool(Spot)> is_goal);

/// Gives the walk a path. Gold in sight comes first, and the key to a known door last.
PathSearch::Outcome plan_exploring(const Call& call, Walk& walk);
/// The key of a locked door that the player knows of, if it lies at their feet.
Thing* wanted_key_underfoot(const Call& call);
std::string all_is_explored(const Call& call);

}  // namespace riffle::world
