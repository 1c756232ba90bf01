#pragma once

#include "world/tools/importing/player_import.hpp"

namespace riffle::world {

struct World;

/// Reads the players of a tbaMUD game, and moves them into the world. It throws `std::runtime_error`, with a
/// message for the game's owner, if nothing can be moved.
ImportedPlayers import_circle_players(World& world, const PlayerImportRequest& request);

}  // namespace riffle::world
