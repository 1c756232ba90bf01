#pragma once

// Rooms, monsters and items as the rules of CircleMUD see them.

#include "world/base/enum_names.hpp"
#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/content/tables.hpp"
#include "world/rulesets/circle/mechanics/pulse_state.hpp"
#include "world/rulesets/circle/mechanics/state.hpp"
#include "world/rulesets/circle/ruleset.hpp"

namespace riffle::world::circle {

inline bool is_circle_game(const World& world) { return world.defs->rules.ruleset == &ruleset(); }
/// Whether these rules hold there. In such a game they do everywhere but in a run.
inline bool is_circle(Place place) { return place && &ruleset_of(*place.level) == &ruleset(); }

inline const Rules& rules_in(const World& world) { return *table_of(world.defs->rules.own); }
inline const Index& index_of(const World& world) { return index_of(*world.defs); }
inline Pulses& pulses_of(World& world) { return world.extensions.fill<Pulses>(); }
inline const Pulses& pulses_of(const World& world) { return world.extensions.get<Pulses>(); }

/// The level of that zone as it is meant from `near`: for a private zone, the one of the same instance. It
/// may be null.
Level* level_from(const World& world, const ZoneDef& zone, Place near);
/// Nowhere, if no room has that number.
Place room_at(const World& world, Vnum vnum, Place near = {});
/// Not those that a maze has generated, nor the cells of a grid.
std::vector<Place> written_rooms_of(Level& level);
Vnum vnum_of(Place room);
Vnum vnum_of(const Thing& thing);
/// Its own, or else those of its zone's `places`. With neither, it is a plain room indoors.
const RoomFacts& facts_of(Place room);
inline bool has_flag(Place room, RoomFlag flag) { return facts_of(room).flags.has(flag); }
inline bool has_flag(Place room, ZoneFlag flag) {
  return room && room.level->zone->extensions.get<ZoneFacts>().flags.has(flag);
}
inline bool has_flag(const Thing& thing, MonsterFlag flag) {
  return thing.monster && table_of(*thing.monster) != nullptr && table_of(*thing.monster)->flags.has(flag);
}
/// Null unless it is an item that has a `circle` table.
inline const ItemFacts* item_table(const Thing& thing) {
  return thing.item ? table_of(*thing.item) : nullptr;
}
inline const ItemChanges& changes_of(const Thing& item) {
  static const Extensions none;
  return (item.state->altered ? item.state->altered->extensions : none).get<ItemChanges>();
}
/// Only for an item that has a table.
inline const Values& values_of(const Thing& item) {
  const std::optional<Values>& changed = changes_of(item).values;
  return changed ? *changed : item_table(item)->values;
}
inline bool is_a(const Thing& thing, ItemType type) {
  return item_table(thing) != nullptr && item_table(thing)->type == type;
}
inline bool has_flag(const Thing& thing, ItemFlag flag) {
  return item_table(thing) != nullptr && changes_of(thing).flags.value_or(item_table(thing)->flags).has(flag);
}
/// That of its table, or the nearest for an item that has none.
ItemType nearest_type_of(const ItemDef& item);
Special special_of(const Thing& thing);
/// Its keywords, parted by blanks.
std::string aliases_of(const Thing& thing);

/// A creature that is alive and somewhere.
inline bool is_about(const Thing& creature) {
  return !creature.gone && creature.place() && !creature.is_dying();
}
/// Near enough to fight: in one room, or on a grid within `kFightingRange`.
bool are_together(const Thing& one, const Thing& other);
/// A grid has no rooms, so there a cell's "room" is what lies in the open within this many cells of it.
inline constexpr int kCellsOfARoom = 3;
bool is_in_room_of(Place center, Place other);
/// All that is in the room, in the order in which it came.
std::vector<Thing*> things_in(Place room);
/// The same without players, for whom it costs nothing in a room.
std::vector<Thing*> non_players_in(Place room);

/// A monster that a trigger transforms keeps its number, by a shift of this name.
inline constexpr std::string_view kVnumShift = "circle:vnum";

/// The first to come is first.
std::vector<Thing*> items_in(Place room);
// In each of these, the last to come is first.
std::vector<Thing*> people_in(Place room);
std::vector<Thing*> monsters_in(Place room);
/// The people without the staff who have gone unseen, for whatever counts or picks among them.
std::vector<Thing*> noticed_in(Place room);
/// What a creature carries and does not wear, or what is in a container.
std::vector<Thing*> pack_of(const Thing& holder);
std::vector<Thing*> worn_by(const Thing& creature);

/// The first monster or item in the creature's room, or in its hands, that has this.
Thing* special_at_hand(const Thing& creature, Special special);

inline Ticks length_of_hour(const World& world) {
  return {std::max<std::int64_t>(world.defs->rules.own.day.count / kHoursInADay, 1)};
}
BOOST_DEFINE_FIXED_ENUM_CLASS(Sky, std::uint8_t, sunny, cloudy, rainy, lightning);
Sky sky_over(const World& world, int hours_ago = 0);

}  // namespace riffle::world::circle
