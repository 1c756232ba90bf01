#pragma once

#include <vector>

#include "world/engine/sight/paths.hpp"
#include "world/scripting/lua/script_call.hpp"

// What several files of bindings share.

namespace riffle::world {

/// Those that are no creatures; or if the call has that argument, the items of that id.
std::vector<Thing*> items_among(const ScriptCall& call, std::vector<Thing*> things, int argument);
/// Those that live; or if the call has that argument, those of that id.
std::vector<Thing*> monsters_among(const ScriptCall& call, std::vector<Thing*> things, int argument);

/// A script can name a cell that is wall.
inline Place open_place_at(Place place) {
  return {place.level, nearest_open(*place.level->layout, place.spot)};
}

/// Staff who have gone unseen are left out.
std::vector<Thing*> players_among(std::vector<Thing*> things);

void send_to_all(World& world, const std::vector<Thing*>& players, Text text, const Thing* but = nullptr);

}  // namespace riffle::world
