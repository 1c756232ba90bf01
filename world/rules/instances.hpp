#pragma once

#include <optional>

#include "world/state/world.hpp"

namespace riffle::world {

/// The instance of a private zone that the traveler is in, or that one of their group is in.
std::optional<InstanceId> instance_for(const World& world, const Thing& traveler, const ZoneDef& zone);
/// Deals and stocks every level of the adventure.
InstanceId open_instance(World& world, const std::string& adventure);

/// Makes the player a member of the instance that they stand in, if it is a private one.
void join_instance(World& world, Thing& player);
/// Frees the instance, if this was its last member.
void quit_instance(World& world, Thing& player, InstanceId id);
/// Gives an instance whose members are all away a day to be taken up again.
void let_instance_idle(World& world, InstanceId id);
void close_instance(World& world, InstanceId id);

/// Sends the players in `level` home, with whatever they have left lying there, and frees it.
void close_level(World& world, Level& level);
/// Takes a thing that a player has owned, and whose place is no more, to where they will find it.
void return_to_owner(World& world, Thing& thing);

}  // namespace riffle::world
