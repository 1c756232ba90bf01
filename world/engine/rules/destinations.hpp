#pragma once

#include "world/engine/rules/actions.hpp"

// From a place's name to where that is for one traveler, who may need an instance of their own.

namespace riffle::world {

/// Whether the traveler can be let into `place`.
Objection check_entry(const World& world, const Thing& traveler, const PlaceRef& place);
/// It may open an instance. Nowhere, if the zone has been removed.
Place resolve(World& world, const Thing& traveler, const PlaceRef& place);
/// Where a way leads, if that place exists yet.
Place place_beyond(const World& world, const Thing& traveler, const Way& way);
/// In one level of its zone.
Place place_in(Level& level, const PlaceRef& place);
/// Where `way` leads from the traveler's place.
Place resolve(World& world, const Thing& traveler, const Way& way);

}  // namespace riffle::world
