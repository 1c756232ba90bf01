#pragma once

#include "world/rulesets/circle/players/old_game.hpp"
#include "world/tools/importing/player_import.hpp"

namespace riffle::world::circle_import {

/// Each object's `A` blocks in the order of the old world's files, by which a saved item refers to them.
using PrototypeBonuses = std::map<Vnum, std::vector<OldBonus>>;

/// It is empty if the old world is not beside the players' files.
PrototypeBonuses read_prototype_bonuses(const PlayerImportRequest& request);

}  // namespace riffle::world::circle_import
