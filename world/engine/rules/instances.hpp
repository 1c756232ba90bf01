#pragma once

#include <optional>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// The instance of a private zone that the traveler is in, that one of their group is or was last in, or that
/// they were turned out of when its zone went missing.
std::optional<InstanceId> instance_for(const World& world, const Thing& traveler, const PlaceRef& place);
InstanceId open_run(World& world, const ZoneDef& zone, Origin origin, bool is_daily);
/// Deals and stocks every level of the adventure.
InstanceId open_instance(World& world, const std::string& adventure, Origin origin);
/// The same, for one that has been dealt.
void open_instance(World& world, InstanceId id, const PendingInstance& dealt);

std::size_t cells_in_adventure(const World& world, const std::string& adventure);
/// How many instances a copy of the adventure counts as: a vast one takes the memory of many.
int size_of_instance(const World& world, const std::string& adventure);
/// What `World::instance_counts` should be. It walks them all.
InstanceCounts count_instances(const World& world);

std::vector<Level*> levels_of(const World& world, InstanceId id);

/// Makes the player a member of the instance that they stand in, if it is a private one.
void join_instance(World& world, const Thing& player);
/// The instances that a player keeps open: the one they are or were last in, and that of their bookmark.
std::array<InstanceId, 2> instances_held_by(const Thing& player);
/// Has its members counted when the chain ends.
void review_instance(World& world, InstanceId id);
/// If nobody holds it any more, brings home what was left in it, so that it is there when its owner arrives.
void return_what_was_left(World& world, InstanceId id);

// These free levels, so they are only for when the queue is empty.

/// Closes those that have no members, and gives those whose members are all away a day to be taken up again.
void review_instances(World& world);
/// A level that holds a great deal outlasts it by some ticks, as one that `is_closing`.
void close_instance(World& world, InstanceId id);
/// For a level with no players in it. What they have left there is taken home.
void close_level(World& world, Level& level);
/// Frees a level that holds nothing, and leaves its row.
void retire_level(World& world, Level& level);

}  // namespace riffle::world
