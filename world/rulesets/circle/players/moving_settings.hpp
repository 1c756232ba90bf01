#pragma once

#include "world/rulesets/circle/players/move.hpp"

namespace riffle::world::circle_import {

/// What a player has chosen and what the staff have decided: texts, toggles, aliases, role, sanctions and the
/// room of the next login.
void move_settings(Move& move, const OldCharacter& old, Thing& player);

}  // namespace riffle::world::circle_import
