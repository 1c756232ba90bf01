#pragma once

// Who snoops on a player, and how they are shown what that player is.

#include "world/engine/state/world.hpp"

namespace riffle::world {

std::vector<Thing*> snoopers_of(const World& world, const Thing& player);
/// Whether what the player sees just now is kept from the snooper: today's deal, or a closed zone.
bool is_veiled_from(const World& world, const Thing& player, const Thing& snooper);
/// Those who may be shown something now. From then on they wait for each save that the player waits for.
std::vector<Thing*> audience_of_snoop(const World& world, const Thing& player);
/// Nothing for a notice that is only for the player's own client.
std::optional<Notice> as_shown_to_snooper(const Thing& snooper, const Notice& notice);

}  // namespace riffle::world
