#pragma once

#include "world/engine/state/world.hpp"

// What follows from the zones' definitions, whether they come at the start or with a reload.

namespace riffle::world {

/// Makes `defs` the world's, and changes no level or thing.
void adopt_defs(World& world, std::shared_ptr<const WorldDefs> defs);
/// Gives each kind of item its current definition, and brings its saved copy up to date. Returns the kinds
/// that are no longer worn where they were. With a `zone`, it looks only at that zone's items.
std::set<const ItemKind*> update_catalog(World& world, const std::string& zone = {});
/// The kind of an item that is in `zone`. It is an orphan if no definition holds there.
ItemKind& kind_for(World& world, const std::string& key, const ThingState& state, std::string_view zone);

void note_offered_verbs(World& world, const Effects& effects);

/// Whether the atlas has a zone that this key could be a level of.
bool is_possible_level(const World& world, const LevelKey& key);
/// Opens the levels that the atlas calls for and the world lacks.
void open_missing_levels(World& world);
/// A run's level is no use to a zone that is no run, nor the other way round.
inline bool is_of_same_kind(const LevelState& state, const ZoneDef& zone) {
  return state.dungeon.has_value() == zone.run.has_value();
}

}  // namespace riffle::world
