#pragma once

#include "world/rulesets/circle/players/old_game.hpp"
#include "world/tools/importing/player_import.hpp"

namespace riffle::world {
struct World;
}

namespace riffle::world::circle_import {

/// Puts the old game's characters, with their items, letters, boards and houses, into a world in which nobody
/// is playing. It throws `std::runtime_error`, before anything has changed, if the world is not played by
/// these rules or if the request renames someone whom the old game does not have.
ImportedPlayers move_in(World& world, const OldGame& old, const PlayerImportRequest& request);

}  // namespace riffle::world::circle_import
