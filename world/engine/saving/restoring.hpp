#pragma once

#include "world/engine/state/world.hpp"

// State from rows.

namespace riffle::world {

/// Builds a world that has its settings and nothing else. What belongs to a zone that the definitions lack
/// sleeps, and whatever else no longer fits the zones is mended. Throws `UnreadableRow`. `guests` are those
/// of a handover. They have their visits, and are in no place yet.
void restore(World& world, std::shared_ptr<const WorldDefs> defs, const Rows& saved,
             const ThingReader& more_things, const Rows& guests = {});

/// Only its first half, for comparing: no level is opened or stocked, and nothing is mended.
void restore_as_saved(World& world, std::shared_ptr<const WorldDefs> defs, const Rows& saved);

/// Brings back the levels that sleep and whose zones the definitions have again.
void wake_levels(World& world);
/// Destroys the sleeping levels of a zone. What players have owned in them is taken home.
void discard_sleeping_levels(World& world, std::string_view zone);

}  // namespace riffle::world
