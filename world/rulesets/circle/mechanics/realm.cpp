#include "world/rulesets/circle/mechanics/realm.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world::circle {

Level* level_from(const World& world, const ZoneDef& zone, Place near) {
  return world.level({zone.is_private && near ? near.level->key.instance : InstanceId{}, zone.id});
}

Place room_at(const World& world, Vnum vnum, Place near) {
  const Index::Room* room = index_of(world).room(vnum);
  Level* level = room != nullptr ? level_from(world, *room->zone, near) : nullptr;
  const std::optional<Spot> spot =
      level != nullptr && !level->is_closing ? level->layout->find(room->def->id) : std::nullopt;
  return spot ? Place{level, *spot} : Place{};
}

std::vector<Place> written_rooms_of(Level& level) {
  std::vector<Place> rooms;
  if (is_all_written(*level.zone)) {
    for (Spot spot; spot.value < level.layout->spot_count(); ++spot.value) rooms.push_back({&level, spot});
    return rooms;
  }
  for (const RoomDef& room : level.zone->rooms) {
    if (const std::optional<Spot> spot = level.layout->find(room.id)) rooms.push_back({&level, *spot});
  }
  return rooms;
}

Vnum vnum_of(Place room) { return facts_of(room).vnum; }

Vnum vnum_of(const Thing& thing) {
  if (thing.item && table_of(*thing.item) != nullptr) return table_of(*thing.item)->vnum;
  if (!thing.monster || table_of(*thing.monster) == nullptr) return kNoVnum;
  return {table_of(*thing.monster)->vnum.value + shift_of(thing, kVnumShift)};
}

const RoomFacts& facts_of(Place room) {
  static const RoomFacts plain{.flags = {RoomFlag::indoors}};
  if (!room) return plain;
  if (const RoomDef* def = room_of(room); def != nullptr && table_of(*def) != nullptr) return *table_of(*def);
  const ZoneFacts* zone = table_of(*room.level->zone);
  return zone != nullptr && zone->places ? *zone->places : plain;
}

ItemType nearest_type_of(const ItemDef& item) {
  if (const ItemFacts* facts = table_of(item)) return facts->type;
  if (item.treasure) return ItemType::treasure;
  if (item.damage || item.stack > 0) return ItemType::weapon;
  if (item.light > 0) return ItemType::light;
  if (item.capacity > 0) return ItemType::container;
  if (item.wear && item.wear != Slot::held) return ItemType::armor;
  if (item.verb == Usage::drink) return ItemType::potion;
  if (item.verb == Usage::eat) return ItemType::food;
  if (item.verb == Usage::read) return ItemType::scroll;
  return item.verb == Usage::zap ? ItemType::wand : ItemType::other;
}

bool are_together(const Thing& one, const Thing& other) {
  if (!is_about(one) || !is_about(other) || one.place().level != other.place().level) return false;
  if (one.place().level->grid() == nullptr) return one.place() == other.place();
  return distance(one.place(), other.place()) <= kFightingRange;
}

bool is_in_room_of(Place center, Place other) {
  if (!center || center.level != other.level) return false;
  if (center.level->grid() == nullptr) return center == other;
  return distance(center, other) <= kCellsOfARoom &&
         is_line_clear(*center.level, point_of(center), point_of(other));
}

std::vector<Thing*> things_in(Place room) {
  if (!room) return {};
  if (room.level->grid() == nullptr) return room.level->things.at(room.spot);
  return only(things_around(room, kCellsOfARoom),
              [&](const Thing& thing) { return is_in_room_of(room, thing.place()); });
}

std::vector<Thing*> non_players_in(Place room) {
  if (room && room.level->grid() == nullptr) return room.level->things.non_players_at(room.spot);
  return only(things_in(room), std::not_fn(&Thing::is_player));
}

Special special_of(const Thing& thing) {
  if (thing.item && table_of(*thing.item) != nullptr) return table_of(*thing.item)->special;
  return thing.monster && table_of(*thing.monster) != nullptr ? table_of(*thing.monster)->special
                                                              : Special::none;
}

std::string aliases_of(const Thing& thing) {
  if (thing.is_player()) return thing.character->name;
  if (thing.state->altered && !thing.state->altered->aliases.empty()) return thing.state->altered->aliases;
  if (thing.item && table_of(*thing.item) != nullptr) return table_of(*thing.item)->aliases;
  if (thing.monster && table_of(*thing.monster) != nullptr) return table_of(*thing.monster)->aliases;
  if (thing.appearance() != nullptr) return fmt::format("{}", fmt::join(thing.appearance()->keywords, " "));
  return thing.kind == ThingKind::gold ? "coins gold" : "corpse";
}

std::vector<Thing*> people_in(Place room) {
  std::vector<Thing*> people =
      only(things_in(room), [](const Thing& thing) { return thing.creature && !thing.is_dying(); });
  count_work(cost::kGlance * 3, people.size());
  std::ranges::reverse(people);
  return people;
}

std::vector<Thing*> monsters_in(Place room) {
  std::vector<Thing*> monsters =
      only(non_players_in(room), [](const Thing& thing) { return thing.monster && !thing.is_dying(); });
  std::ranges::reverse(monsters);
  return monsters;
}

std::vector<Thing*> noticed_in(Place room) {
  return only(people_in(room), [](const Thing& one) { return !is_unseen_staff(one); });
}

std::vector<Thing*> items_in(Place room) {
  return only(non_players_in(room), [](const Thing& thing) { return !thing.creature; });
}

std::vector<Thing*> pack_of(const Thing& holder) {
  count_work(cost::kGlance, holder.contents().size());
  return only({holder.contents().rbegin(), holder.contents().rend()}, std::not_fn(&Thing::is_worn));
}

std::vector<Thing*> worn_by(const Thing& creature) {
  count_work(cost::kGlance, creature.contents().size());
  return only(creature.contents(), &Thing::is_worn);
}

Thing* special_at_hand(const Thing& creature, Special special) {
  const auto has_it = [&](const Thing& thing) { return special_of(thing) == special; };
  for (const std::vector<Thing*>& things : {creature.contents(), non_players_in(creature.place())}) {
    if (const std::vector<Thing*> found = only(things, has_it); !found.empty()) return found.front();
  }
  return nullptr;
}

Sky sky_over(const World& world, int hours_ago) {
  constexpr std::int64_t kHoursASkyLasts = 5;
  constexpr std::array kSkies{Sky::sunny,  Sky::sunny, Sky::sunny, Sky::cloudy,   Sky::cloudy,
                              Sky::cloudy, Sky::rainy, Sky::rainy, Sky::lightning};
  return Rng{derive(derive(world.seed, "sky"),
                    static_cast<std::uint64_t>((hours_passed(world) - hours_ago) / kHoursASkyLasts))}
      .pick(kSkies);
}

}  // namespace riffle::world::circle
