#pragma once

#include "world/rulesets/circle/players/move.hpp"

// Letters and notices. None comes twice, and what was written here stays.

namespace riffle::world::circle_import {

/// A mailbox takes them all, however many they are.
void move_letters(Move& move);
void move_boards(Move& move);

}  // namespace riffle::world::circle_import
