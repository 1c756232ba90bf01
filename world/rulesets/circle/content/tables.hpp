#pragma once

#include "world/content/definitions/world_defs.hpp"
#include "world/rulesets/circle/content/facts.hpp"
#include "world/rulesets/circle/content/index.hpp"
#include "world/rulesets/circle/content/rules.hpp"

namespace riffle::world::circle {

// Each gives the definition's `circle` table, or null if it has none.
inline const Rules* table_of(const RulesDef& rules) { return rules.extensions.find<Rules>(); }
inline const ZoneFacts* table_of(const ZoneDef& zone) { return zone.extensions.find<ZoneFacts>(); }
inline const RoomFacts* table_of(const RoomDef& room) { return room.extensions.find<RoomFacts>(); }
inline const ItemFacts* table_of(const ItemDef& item) { return item.extensions.find<ItemFacts>(); }
inline const MonsterFacts* table_of(const MonsterDef& monster) {
  return monster.extensions.find<MonsterFacts>();
}
inline const Magic* table_of(const SpellDef& spell) { return spell.extensions.find<Magic>(); }

inline const Index& index_of(const WorldDefs& defs) { return defs.extensions.get<Index>(); }

inline Posture posture_for(Position position) {
  if (position <= Position::sleeping) return Posture::sleeping;
  if (position == Position::resting) return Posture::resting;
  return position == Position::sitting ? Posture::sitting : Posture::standing;
}

/// Whether all its places are written rooms, as in every zone that was imported.
inline bool is_all_written(const ZoneDef& zone) {
  return zone.kind == ZoneKind::rooms && (!zone.maze || zone.maze->shape == Shape::rooms);
}

}  // namespace riffle::world::circle
