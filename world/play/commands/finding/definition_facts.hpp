#pragma once

// What the staff are shown of a definition, whether or not anything has been made from it.

#include "world/play/commands/directory.hpp"

namespace riffle::world {

// Each gives those of the ruleset's table, if the definition has one, and otherwise the common ones.
std::vector<std::string> flags_of(const WorldDefs& defs, const RoomDef& room);
std::vector<std::string> flags_of(const WorldDefs& defs, const MonsterDef& monster);
std::vector<std::string> flags_of(const WorldDefs& defs, const ItemDef& item);

/// "line 12, on entered"
std::vector<std::string> effects_in_words(const Effects& effects);
/// "closed gate, key mill:iron_key"
std::string door_in_words(const DoorDef& door, DoorState state);
/// "2 of mill:rat at loft"
std::string spawn_in_words(const SpawnDef& spawn);

/// All but its exits, which differ in play.
void describe_room(const WorldDefs& defs, const ZoneDef& zone, const RoomDef& room, FactSheet& sheet);
void describe_zone(const WorldDefs& defs, const ZoneDef& zone, FactSheet& sheet);
FactSheet facts_of_definition(const WorldDefs& defs, Category category, const DirectoryEntry& entry);

}  // namespace riffle::world
