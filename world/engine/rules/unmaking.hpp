#pragma once

#include "world/engine/state/world.hpp"

// How made rooms come to an end. Nothing that a player has owned is lost with one.

namespace riffle::world {

/// Sends the players in it to the refuge, or home, and hides it. The room itself goes when the chain ends,
/// since events in the queue may name it. Until then this can be taken back.
void unmake_room(World& world, Place room, Place refuge = {});
/// For when the queue is empty.
void finish_unmakings(World& world);

/// Undoes what a script did, unless something else has changed the same since.
void take_back(World& world, const change::Room& change);

/// For a character that is deleted, or a guest who has left.
void unmake_rooms_of(World& world, CharacterId gone);
/// Sends home whoever is in a room that an edit has put to sleep.
void clear_sleeping_rooms(World& world, Level& level);
/// Catches up on what has happened while levels slept, or the server was down.
void settle_made_rooms(World& world);
/// Unmakes the rooms of a zone whose patterns are missing, and returns how many there were.
std::int64_t forget_sleeping_rooms(World& world, std::string_view zone);

}  // namespace riffle::world
