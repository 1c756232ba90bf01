#pragma once

#include "world/engine/state/world.hpp"

// A group lasts until its members leave it, whether they are in the game or not.

namespace riffle::world {

inline GroupId group_of(const Thing& player) { return record_of(player).group; }
bool are_grouped(const Thing& one, const Thing& other);
/// The leader comes first. Empty for a player in no group.
std::vector<Thing*> members_with(const World& world, const Thing& player);

/// If `host` is in no group, they start one and lead it.
void join_group(World& world, Thing& joiner, Thing& host);
/// Another takes the lead if need be, and the last one left has no group.
void leave_group(World& world, Thing& player);
void make_leader(World& world, Thing& member);

}  // namespace riffle::world
