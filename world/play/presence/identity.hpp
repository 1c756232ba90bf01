#pragma once

#include "world/engine/state/world.hpp"

// A character's name changes, or the character ends. Neither is for a guest, or for a listener to call.

namespace riffle::world {

/// Their letters, notices and scores go by the new name too, and whoever ignored them still does.
void rename_character(World& world, Thing& player, const std::string& name);
/// With all that they own, wherever it lies, and all that is in their name.
void erase_character(World& world, Thing& player, std::string farewell);

}  // namespace riffle::world
