#pragma once

#include "world/engine/state/world.hpp"

// The one deal that everyone gets on a day, and who has seen it.

namespace riffle::world::standard {

/// Takes up the secret if the world has none yet, and forgets who saw the deals of earlier days.
void begin_day(World& world, const DateChanged& change);
Seed seed_of_day(const World& world, const ZoneDef& zone);

/// Whether the character has begun today's deal of that zone.
bool has_tried_today(const World& world, const Thing& player, std::string_view zone);
/// Notes that the player's address sees today's deal. Returns whether it had before.
bool note_sight_of_deal(World& world, const Thing& player, std::string_view zone);

}  // namespace riffle::world::standard
