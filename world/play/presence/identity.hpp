#pragma once

#include "world/engine/state/world.hpp"

// A character's name changes, or the character ends. None of these is for a guest, or for a listener to call.

namespace riffle::world {

/// Their letters, notices and scores go by the new name too, and whoever ignored them still does.
void rename_character(World& world, Thing& player, const std::string& name);
/// With all that they own, wherever it lies, and all that is in their name.
void erase_character(World& world, Thing& player, std::string farewell);

// These are for characters who are away. The first two walk the whole world once, however many there are.

void erase_characters(World& world, const std::set<CharacterId>& ids);
/// Destroys what they own, wherever it lies, and parts their followers from them. What others own stays, even
/// if it was in a bag of theirs, and so does what lies in another player's house.
void destroy_what_was_left(World& world, const std::set<CharacterId>& ids);
/// Takes all that they carry, have earned and have chosen. They keep their id, their name and their mail.
void reset_character(World& world, Thing& player);

}  // namespace riffle::world
