#include "world/engine/rules/unmaking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {
namespace {

Place standing_place(const World& world, const std::optional<SavedPlace>& saved) {
  Level* level = saved ? world.level(saved->level) : nullptr;
  if (level == nullptr || level->is_closing || lacks_made_room(*level, saved->spot)) return {};
  return place_named(*level, saved->spot);
}

/// Nobody is put into an instance that they were not in.
bool is_refuge_from(const LevelKey& level, Place refuge) {
  return refuge &&
         (refuge.level->key.instance == InstanceId{} || refuge.level->key.instance == level.instance);
}

/// Returns whether there was anyone.
bool turn_players_out(World& world, Place room, Place refuge) {
  if (room.level->grid() != nullptr) return false;
  const std::vector<Thing*> players = only(room.level->things.at(room.spot), &Thing::is_player);
  for (Thing* player : players) {
    world.emit(Displaced{player->id});
    const bool may_take_refuge =
        is_refuge_from(room.level->key, refuge) &&
        !check_entry(world, *player, {refuge.level->key.zone, saved_form(refuge).spot});
    if (may_take_refuge) {
      move(world, *player, refuge, Travel::eviction);
    } else {
      send_player_home(world, *player, Travel::eviction);
    }
  }
  return std::ranges::any_of(players, [&](const Thing* player) { return player->place() != room; });
}

/// Those without a refuge are left in a room with no key, which nobody can make. So they wake at home, and
/// not in a new room of the same name.
void redirect_absentees(World& world, Place room, const SavedPlace& name, Place refuge) {
  auto& absentees = room.level->places->absentees;
  for (auto at = absentees.lower_bound({room.spot, {}}); at != absentees.end() && at->first == room.spot;) {
    Thing* player = world.player(absentees.extract(at++).value().second);
    if (player == nullptr || player->place() || player->character->journey->away_at != name) continue;
    const SavedPlace nowhere{name.level, name.spot.substr(0, name.spot.find(kBeforeRoomKey) + 1)};
    world.ledger.edit_journey(*player).away_at =
        is_refuge_from(name.level, refuge) ? saved_form(refuge) : nowhere;
    note_absence(world, *player, true);
    review_instance(world, name.level.instance);
  }
}

/// A pet goes after its master, and a monster that has wandered in goes back to where it came from.
void let_monster_out(World& world, Thing& monster) {
  const Place room = monster.place();
  send_after_master(world, monster);
  const Body& body = body_of(monster);
  const SavedPlace home{{room.level->key.instance, body.home_zone}, body.home_spot};
  if (monster.place() == room && home.level == room.level->key && standing_place(world, home))
    send_home(world, monster);
}

void empty_room(World& world, Place room) {
  for (Thing* thing : room.level->things.at_with_kept(room.spot)) {
    if (thing->monster) let_monster_out(world, *thing);
    if (!thing->gone && thing->place() == room) return_to_owners(world, *thing);
    if (!thing->gone && thing->place() == room) destroy(world, *thing);
  }
}

std::optional<Text> current_form(Place room, const change::Room& change) {
  if (change.aspect != RoomAspect::link) return text_set_in(room, change.aspect);
  const RoomLink* link = link_named(room, change.exit);
  return link != nullptr ? std::optional<Text>{link->to.zone + ":" + link->to.spot} : std::nullopt;
}

std::vector<Place> rooms_of_character(Level& level, CharacterId character) {
  std::vector<Place> rooms;
  const auto& all = level.places->by_character;
  for (auto at = all.lower_bound({character, {}}); at != all.end() && at->first == character; ++at)
    rooms.push_back({&level, at->second});
  return rooms;
}

/// What a saved player made under another key, such as a clan's hall, stays. What a guest made passes to
/// another guest who is in it.
void part_room_from(World& world, Place room, CharacterId gone) {
  const auto& [name, state] = *room.level->places->made_at(room.spot);
  if (state.owner == gone) return unmake_room(world, room);
  const bool is_left_by_guest = state.is_made_by_guest && state.owner == CharacterId{};
  const bool can_be_entered = is_left_by_guest && room.level->grid() == nullptr;
  const Thing* heir =
      can_be_entered ? room.level->things.first_at(room.spot, std::mem_fn(&Thing::is_player)) : nullptr;
  if (is_left_by_guest && heir == nullptr) return unmake_room(world, room);
  edit_place(world, *room.level, std::string{name.spot}, [&](PlaceState& row) {
    row.is_made_by_guest = heir != nullptr && heir->character->guest;
    row.maker = row.is_made_by_guest ? heir->character->id : CharacterId{};
  });
}

void part_with_missing_characters(World& world, Level& level) {
  std::set<CharacterId> missing;
  for (const auto& [character, spot] : level.places->by_character) {
    if (world.player(character) == nullptr) missing.insert(character);
  }
  for (const CharacterId character : missing) {
    for (const Place room : rooms_of_character(level, character)) part_room_from(world, room, character);
  }
}

/// The rooms that they led to were unmade while this level slept.
void remove_stale_links(World& world, const Level& level) {
  std::set<SavedPlace> gone;
  for (const auto& [hash, name] : level.places->links_to_made_rooms) {
    for (const auto& link : world.places.find({level.key, std::string{name}})->links) {
      const SavedPlace target{{InstanceId{}, link->to.zone}, link->to.spot};
      const Level* there = world.level(target.level);
      if (there != nullptr && there->zone->pattern_of(target.spot) != nullptr &&
          world.places.find(target) == nullptr)
        gone.insert(target);
    }
  }
  for (const SavedPlace& room : gone) remove_links_to(world, room);
}

/// An instance can be lost at a start, without ever being closed.
void erase_places_of_lost_instances(World& world) {
  std::set<LevelKey> lost;
  for (auto at = world.places->lower_bound(SavedPlace{{InstanceId{1}, ""}, ""}); at != world.places->end();
       ++at) {
    const LevelKey& key = at->first.level;
    if (world.level(key) == nullptr && !world.sleeping.contains(key)) lost.insert(key);
  }
  for (const LevelKey& key : lost) erase_places_of(world, key);
}

std::vector<const PlaceEntry*> sleeping_rooms_of(const World& world, const Level& level) {
  std::vector<const PlaceEntry*> rooms;
  const ZoneDef& zone = *world.defs->zone(level.key.zone);
  for_each_place_row(world, level.key, "", [&](const PlaceEntry& entry) {
    if (entry.second.is_made() && zone.pattern_of(entry.first.spot) == nullptr) rooms.push_back(&entry);
    return true;
  });
  return rooms;
}

void warn_of_sleeping_rooms(World& world, const Level& level) {
  std::set<std::string> patterns;
  for (const PlaceEntry* room : sleeping_rooms_of(world, level))
    patterns.insert(room->first.spot.substr(0, room->first.spot.find(kBeforeRoomKey)));
  if (patterns.empty()) return;
  world.outbox.log.push_back({false, fmt::format("the zone {0} lacks the pattern {1}; the rooms made from it "
                                                 "are kept until it is back, or until: forget {0}",
                                                 level.key.zone, fmt::join(patterns, ", "))});
}

}  // namespace

void unmake_room(World& world, Place room, Place refuge) {
  PlaceIndex& index = *room.level->places;
  if (!index.being_unmade.insert(room.spot).second) return;
  world.chain.unmakings.push_back(
      {index.made_at(room.spot)->first, refuge ? std::optional{saved_form(refuge)} : std::nullopt});
  turn_players_out(world, room, refuge);
  // Without an event, there might be no chain to end.
  world.emit(
      WallMoved{room.level->grid() == nullptr ? room : Place{room.level, room.level->layout->entrance()}});
}

void finish_unmakings(World& world) {
  for (const Unmaking& unmaking : std::exchange(world.chain.unmakings, {})) {
    Level* level = world.level(unmaking.room.level);
    const PlaceState* state = world.places.find(unmaking.room);
    if (level == nullptr || state == nullptr) continue;
    const Place room{level, spot_of_made_room(*state)};
    if (!level->places->being_unmade.contains(room.spot)) continue;

    const Place refuge = standing_place(world, unmaking.refuge);
    // Their leaving has to be heard while the room is still there.
    if (turn_players_out(world, room, refuge)) {
      world.chain.unmakings.push_back(unmaking);
      continue;
    }
    world.ledger.commit_before_telling();
    redirect_absentees(world, room, unmaking.room, refuge);
    if (level->grid() == nullptr) empty_room(world, room);
    erase_made_room(world, room);
    remove_links_to(world, unmaking.room);
  }
}

void take_back(World& world, const change::Room& change) {
  Level* level = world.level(change.place.level);
  const Place room = level != nullptr ? place_of_row(*level, change.place.spot) : Place{};
  if (!room || saved_form(room) != change.place) return;
  if (change.aspect == RoomAspect::made) return unmake_room(world, room);
  if (change.aspect == RoomAspect::unmade) {
    level->places->being_unmade.erase(room.spot);
    std::erase_if(world.chain.unmakings, [&](const Unmaking& one) { return one.room == change.place; });
    return;
  }
  if (current_form(room, change) != change.written) return;
  if (change.aspect != RoomAspect::link) return set_room_text(world, room, change.aspect, change.before);
  if (!change.before) return set_link(world, room, change.exit, std::nullopt);
  const std::string& id = change.before->chars;
  set_link(world, room, change.exit, PlaceRef{id.substr(0, id.find(':')), id.substr(id.find(':') + 1)});
}

void unmake_rooms_of(World& world, CharacterId gone) {
  if (world.places->empty()) return;
  std::vector<Place> rooms;
  count_work(cost::kGlance, world.levels.size());
  for (const auto& [key, level] : world.levels) {
    if (level->places) std::ranges::copy(rooms_of_character(*level, gone), std::back_inserter(rooms));
  }
  for (const Place room : rooms) part_room_from(world, room, gone);
}

void clear_sleeping_rooms(World& world, Level& level) {
  if (!level.places) return;
  const auto is_stranded = [](const Thing& thing) { return thing.creature && !is_standing(thing.place()); };
  for (const Thing* player : only(level.players, is_stranded)) {
    if (is_stranded(*player)) turn_players_out(world, player->place(), {});
  }
  for (Thing* pet : level.things.all_that(is_stranded)) send_after_master(world, *pet);
}

void settle_made_rooms(World& world) {
  if (world.places->empty()) return;
  erase_places_of_lost_instances(world);
  std::vector<Level*> unsettled;
  for (const auto& [key, level] : world.levels) {
    if (!level->places) continue;
    if (key.instance == InstanceId{}) warn_of_sleeping_rooms(world, *level);
    if (!std::exchange(level->places->is_settled, true)) unsettled.push_back(level.get());
  }
  if (unsettled.empty()) return;
  for (const auto& [name, player] : world.names) {
    if (!player->place()) note_absence(world, *player, true);
  }
  for (Level* level : unsettled) {
    part_with_missing_characters(world, *level);
    remove_stale_links(world, *level);
    clear_sleeping_rooms(world, *level);
  }
}

std::int64_t forget_sleeping_rooms(World& world, std::string_view zone) {
  std::vector<Place> rooms;
  for (const auto& [key, level] : world.levels) {
    if (key.zone != zone) continue;
    for (const PlaceEntry* room : sleeping_rooms_of(world, *level))
      rooms.push_back({level.get(), spot_of_made_room(room->second)});
  }
  for (const Place room : rooms) unmake_room(world, room);
  return std::ssize(rooms);
}

}  // namespace riffle::world
