#pragma once

#include "world/play/commands/command.hpp"

// What a room's prose speaks of, which is there to be looked at and no more.

namespace riffle::world {

/// Null on a grid, and in the dark.
const RoomDef* visible_room(const Thing& viewer);
/// The sentence of the room's description in which those words come, or nothing.
std::string mention_of(const Thing& viewer, const std::vector<std::string>& words);
/// Whether `text` names one of the room's details, so that "You see no" would be untrue.
bool names_a_detail(const Thing& viewer, std::string_view text);

}  // namespace riffle::world
