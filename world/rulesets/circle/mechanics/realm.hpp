#pragma once

// Rooms, monsters and items as the rules of CircleMUD see them.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

inline const Rules& rules_in(const World& world) { return *world.defs->rules.own.circle; }
inline const Index& index_of(const World& world) { return world.defs->circle; }

/// Nowhere, if no room has that number.
Place room_at(const World& world, Vnum vnum);
Vnum vnum_of(Place room);
Vnum vnum_of(const Thing& thing);
/// Blank ones, for a place in another kind of zone.
const RoomFacts& facts_of(Place room);
inline bool has_flag(Place room, RoomFlag flag) { return facts_of(room).flags.has(flag); }
inline bool has_flag(Place room, ZoneFlag flag) {
  return is_circle(room) && room.level->zone->circle->flags.has(flag);
}
inline bool has_flag(const Thing& thing, MonsterFlag flag) {
  return thing.monster && thing.monster->circle && thing.monster->circle->flags.has(flag);
}
Special special_of(const Thing& thing);
/// Its keywords, parted by blanks.
std::string aliases_of(const Thing& thing);

/// A creature that is alive and somewhere.
inline bool is_about(const Thing& creature) {
  return !creature.gone && creature.place() && !creature.is_dying();
}
inline bool are_together(const Thing& one, const Thing& other) {
  return is_about(one) && is_about(other) && one.place() == other.place();
}

/// A monster that a trigger transforms keeps its number, by a shift of this name.
inline constexpr std::string_view kVnumShift = "circle:vnum";

/// The first to come is first.
std::vector<Thing*> items_in(Place room);
// In each of these, the last to come is first.
std::vector<Thing*> people_in(Place room);
/// The same without the staff who have gone unseen, for whatever counts or picks among them.
std::vector<Thing*> noticed_in(Place room);
/// What a creature carries and does not wear, or what is in a container.
std::vector<Thing*> pack_of(const Thing& holder);
std::vector<Thing*> worn_by(const Thing& creature);

/// The first monster or item in the creature's room, or in its hands, that has this.
Thing* special_at_hand(const Thing& creature, Special special);

inline Ticks length_of_hour(const World& world) {
  return {std::max<std::int64_t>(world.defs->rules.own.day.count / kHoursInADay, 1)};
}
enum class Sky : std::uint8_t { sunny, cloudy, rainy, lightning };
constexpr auto names_of(Sky) {
  return std::to_array<std::string_view>({"sunny", "cloudy", "rainy", "lightning"});
}
Sky sky_over(const World& world);

}  // namespace riffle::world::circle
