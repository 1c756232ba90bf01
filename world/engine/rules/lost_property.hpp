#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// How the name of a bundle of lost property ended in saves of format 1.
inline constexpr std::string_view kLostProperty = "'s lost property";

/// Where a player's things are brought: where they wake, or where they now are if waking has no one place.
Place lost_property_office(const World& world, const Thing& owner);

/// Takes a player's corpse there. They have one there at most, which takes what was on the others.
void keep_at_home(World& world, Thing& corpse);

/// Takes whatever a player has owned, `thing` itself or what is in it, to where they will find it.
void return_to_owners(World& world, Thing& thing);
/// The same for all that lies in a level.
void return_to_owners(World& world, const Level& level);

/// Does nothing unless it is a pet that could have followed its master out of where it is.
void send_after_master(World& world, Thing& pet);
/// For a level that is closing. Each pet that could have followed its master out goes to where they are, or
/// if they are away, to their home.
void send_pets_after_masters(World& world, const Level& level);

}  // namespace riffle::world
