#pragma once

#include "world/engine/saving/json_fields.hpp"
#include "world/engine/state/world.hpp"

// The rows of the rooms that scripts have made or altered.

namespace riffle::world {

std::string details_of(const PlaceState& state);
/// Throws `UnreadableRow`.
PlaceState read_record(const PlaceRow& row);

void take_place_changes(World& world, Changes& changes);
/// In the order of their keys.
std::vector<PlaceRow> all_place_rows(const World& world);
/// Throws `UnreadableRow`.
void restore_places(FromRow right, World& world, const std::vector<PlaceRow>& rows);

}  // namespace riffle::world
