#pragma once

#include "world/engine/state/world.hpp"

// A creature's coming and going, by whatever means.

namespace riffle::world {

/// Takes a creature anywhere, with its followers. Only a player who logs out goes nowhere.
void move(World& world, Thing& creature, Place to, Travel how, std::string_view exit = {});
/// Takes a creature to a place that it may enter: at once, or when its instance has been dealt.
void go_to(World& world, Thing& creature, const PlaceRef& where, Travel how, std::string_view exit = {});

/// Does nothing if there is no such place, or if the creature cannot be let in.
void teleport(World& world, Thing& creature, const PlaceRef& where, Travel how);
/// Takes a player to where the dead wake.
void send_player_home(World& world, Thing& player, Travel how);

/// The mover, if it is alive and has not been moved again.
Thing* still_there(const World& world, const Move& move);
/// Whether a player has gone from one adventure, or one instance of it, to somewhere else.
bool leaves_adventure(const Move& move);

/// Has a player stand at `there` while `deed` runs, and then come back, unless the deed has moved them.
/// Nothing is told or set off by either step, so both places must be of one instance, and on one side of any
/// seal.
void visit_briefly(World& world, Thing& player, Place there, const std::function<void()>& deed);

/// For a player who never left, though the server did: nothing is told of it, and nothing is set off.
void put_back_quietly(World& world, Thing& player, Place place);

}  // namespace riffle::world
