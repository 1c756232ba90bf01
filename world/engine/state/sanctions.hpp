#pragma once

#include <optional>
#include <string>

#include "world/engine/state/books.hpp"

// Mutes and freezes, and what else staff can put a player beyond.

namespace riffle::world {

/// Their own, or for a guest also one that has followed their address. Nothing if they may speak.
std::optional<Sanction> mute_on(const World& world, const Thing& player);
/// Null if they are not frozen.
const Sanction* freeze_on(const World& world, const Thing& creature);
/// Nothing can hurt it: it is of the staff and has chosen so, or it is frozen and could not fight back.
bool is_beyond_harm(const World& world, const Thing& creature);

/// Has the player's mute hold for guests from their last address too.
void extend_mute_to_guests(World& world, const Thing& player);
/// Each is in the name of whoever was muted.
std::vector<NumberedEntry> mutes_of_guests(const World& world);
Sanction sanction_in(const BookEntry& mute_of_guests);

/// Real time, as game time.
Tick tick_after(const World& world, std::chrono::milliseconds length);
/// " for 10 minutes: spam", or only ".".
std::string terms_of(const World& world, const Sanction& sanction);

}  // namespace riffle::world
