#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

/// Opens or closes the wall on one side of a room, from both sides; or on a grid the cell on that side, or
/// with no `exit` the cell itself. It stays so until the next deal or reset. Returns why not, if it cannot be
/// done.
Objection move_wall(World& world, Place place, std::string_view exit, bool opens);
/// Gives a cell that terrain, or with none plain floor, unless that cannot be done.
Objection lay_floor(World& world, Place cell, const TerrainDef* terrain);

/// Of one side only. With nothing `made`, it is taken away.
Objection remake_exit(World& world, Place room, std::string_view exit, Boxed<MadeExit> made);

}  // namespace riffle::world
