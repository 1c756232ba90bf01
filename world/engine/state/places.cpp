#include "world/engine/state/places.hpp"

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::world {
namespace {

std::uint64_t hash_of_room(std::string_view zone, std::string_view name) {
  return stable_hash(name, stable_hash(zone));
}

template <class Set>
void set_membership(Set& set, const typename Set::value_type& value, bool is_member) {
  if (is_member) {
    set.insert(value);
  } else {
    set.erase(value);
  }
}

void set_indexed(PlaceIndex& index, const PlaceEntry& entry, bool is_indexed) {
  const auto& [place, state] = entry;
  count_work(cost::kName, 1 + state.links.size());
  for (const std::shared_ptr<const RoomLink>& link : state.links) {
    if (link->to.spot.find(kBeforeRoomKey) == std::string::npos) continue;
    set_membership(index.links_to_made_rooms, {hash_of_room(link->to.zone, link->to.spot), place.spot},
                   is_indexed);
  }
  if (!state.is_made()) {
    index.altered.erase(place.spot);
    if (is_indexed) index.altered[place.spot] = &entry;
    return;
  }
  const Spot spot = spot_of_made_room(state);
  index.made.erase(spot.value);
  if (is_indexed) index.made[spot.value] = &entry;
  for (const CharacterId character : {state.maker, state.owner}) {
    if (character != CharacterId{}) set_membership(index.by_character, {character, spot}, is_indexed);
  }
  if (state.maker == CharacterId{}) return;
  if ((index.counts[state.maker] += is_indexed ? 1 : -1) == 0) index.counts.erase(state.maker);
}

PlaceIndex& place_index_of(World& world, Level& level) {
  if (level.places) return *level.places;
  level.places = std::make_shared<PlaceIndex>(PlaceIndex{.table = &world.places, .level = level.key});
  level.layout = with_made_rooms(level, level.layout);
  return *level.places;
}

bool is_link_named(const RoomLink& link, std::string_view exit) {
  return lowercase(link.exit) == lowercase(exit);
}

/// An action that is under way may still point into them.
template <class Test>
void discard_links(World& world, PlaceState& state, const Test& test) {
  std::erase_if(state.links, [&](const std::shared_ptr<const RoomLink>& link) {
    if (!test(*link)) return false;
    world.outbox.discarded.push_back(link);
    return true;
  });
}

}  // namespace

void index_places(World& world, Level& level) {
  if (!level.zone->has_places()) place_index_of(world, level);
  for_each_place_row(world, level.key, "", [&](const PlaceEntry& entry) {
    PlaceIndex& index = place_index_of(world, level);
    set_indexed(index, entry, true);
    index.last_number = std::max(index.last_number, entry.second.number);
    return true;
  });
}

Place place_of_row(Level& level, std::string_view name) {
  const Layout& layout = *level.layout;
  const PlaceState* state =
      level.places ? level.places->table->find({level.key, std::string{name}}) : nullptr;
  if (state != nullptr && state->is_made())
    return layout.grid() == nullptr ? Place{&level, spot_of_made_room(*state)} : Place{};
  if (layout.zone().pattern_of(name) != nullptr || !layout.zone().has_places()) return {};
  // What was safe in a house must not be left at the entrance for anyone to take.
  if (state != nullptr && state->house && !layout.find(name)) return {};
  return {&level, layout.find(name).value_or(layout.entrance())};
}

bool lacks_made_room(const Level& level, std::string_view name) {
  const ZoneDef& zone = level.layout->zone();
  if (zone.has_places() && name.find(kBeforeRoomKey) == std::string_view::npos) return false;
  return !level.layout->find(name);
}

std::optional<PlaceRef> place_or_made_room(const WorldDefs& defs, std::string_view written) {
  const std::size_t colon = written.find(':');
  const auto zone =
      colon != std::string_view::npos ? defs.zone(lowercase(written.substr(0, colon))) : nullptr;
  if (!zone || zone->pattern_of(written.substr(colon + 1)) == nullptr) return defs.place(written);
  return PlaceRef{zone->id, std::string{written.substr(colon + 1)}, std::string{written}};
}

void for_each_place_row(const World& world, const LevelKey& level, const std::string& prefix,
                        const std::function<bool(const PlaceEntry&)>& visit) {
  if (world.places->empty()) return;
  for (auto at = world.places->lower_bound(SavedPlace{level, prefix}); at != world.places->end(); ++at) {
    count_work(cost::kLookup);
    if (at->first.level != level || !at->first.spot.starts_with(prefix) || !visit(*at)) return;
  }
}

bool has_made_rooms(const World& world, const LevelKey& level) {
  bool has_any = false;
  for_each_place_row(world, level, "", [&](const PlaceEntry& entry) {
    has_any = entry.second.is_made();
    return !has_any;
  });
  return has_any;
}

std::vector<Place> rooms_made_from(Level& level, const RoomDef& pattern, const std::string& last_key,
                                   std::size_t most) {
  std::vector<Place> rooms;
  if (!level.places) return rooms;
  const PlaceTable::Rows& rows = **level.places->table;
  const std::string prefix = pattern.id.str() + kBeforeRoomKey;
  for (auto at = rows.upper_bound(SavedPlace{level.key, prefix + last_key});
       at != rows.end() && rooms.size() < most; ++at) {
    if (at->first.level != level.key || !at->first.spot.starts_with(prefix)) break;
    count_work(cost::kLookup);
    const Spot spot = spot_of_made_room(at->second);
    if (at->second.is_made() && !level.places->being_unmade.contains(spot)) rooms.push_back({&level, spot});
  }
  return rooms;
}

std::string_view key_of_room(const PlaceEntry& entry) {
  const std::string_view name = entry.first.spot;
  return name.substr(name.find(kBeforeRoomKey) + 1);
}

Place add_made_room(World& world, Level& level, const std::string& name, PlaceState state) {
  PlaceIndex& index = place_index_of(world, level);
  // Players' maps go by spots, so a number is not given again until all have been.
  state.number = std::max(index.last_number, level.state->last_unmade_room);
  do {
    state.number = state.number % kSpotsBeforeMadeRooms + 1;
  } while (index.made_at(spot_of_made_room(state)) != nullptr);
  index.last_number = state.number;
  if (state.number < level.state->last_unmade_room) world.ledger.edit(level).last_unmade_room = 0;

  const Place room{&level, spot_of_made_room(state)};
  edit_place(world, level, name, [&](PlaceState& row) { row = std::move(state); });
  return room;
}

void erase_made_room(World& world, Place room) {
  Level& level = *room.level;
  PlaceIndex& index = *level.places;
  const PlaceEntry& entry = *index.made_at(room.spot);
  if (entry.second.number > level.state->last_unmade_room)
    world.ledger.edit(level).last_unmade_room = index.last_number;
  index.being_unmade.erase(room.spot);
  edit_place(world, level, std::string{entry.first.spot}, [&](PlaceState& state) {
    discard_links(world, state, [](const RoomLink&) { return true; });
    state = {};
  });
}

void erase_places_of(World& world, const LevelKey& level) {
  std::vector<SavedPlace> places;
  for_each_place_row(world, level, "", [&](const PlaceEntry& entry) {
    places.push_back(entry.first);
    return true;
  });
  if (const Level* alive = world.level(level); alive != nullptr && alive->places)
    *alive->places = {.table = &world.places, .level = level};
  for (const SavedPlace& place : places) {
    discard_links(world, world.places.edit(place), [](const RoomLink&) { return true; });
    world.places.erase(place);
  }
}

void edit_place(World& world, Level& level, const std::string& name,
                const std::function<void(PlaceState&)>& edit) {
  count_work(cost::kChange);
  PlaceIndex& index = place_index_of(world, level);
  const SavedPlace place{level.key, name};
  PlaceState& state = world.places.edit(place);
  const PlaceEntry& entry = *world.places->find(place);
  set_indexed(index, entry, false);
  edit(state);
  if (state.is_blank()) return world.places.erase(place);
  set_indexed(index, entry, true);
}

std::optional<Text> text_set_in(Place room, RoomAspect aspect) {
  const PlaceState* state = place_state_of(room);
  if (state == nullptr) return std::nullopt;
  const Boxed<Text>& text = aspect == RoomAspect::title ? state->title : state->description;
  return text ? std::optional{*text} : std::nullopt;
}

void set_room_text(World& world, Place room, RoomAspect aspect, const std::optional<Text>& text) {
  edit_place(world, *room.level, saved_form(room).spot, [&](PlaceState& state) {
    (aspect == RoomAspect::title ? state.title : state.description) = text ? Boxed{*text} : Boxed<Text>{};
  });
  if (room.level->things.first_at(room.spot, std::mem_fn(&Thing::is_player)) != nullptr)
    world.emit(WallMoved{room});
}

void forget_texts_of_maze(World& world, Level& level) {
  if (!level.places || level.grid() != nullptr) return;
  std::vector<std::string> names;
  for (const auto& [name, entry] : level.places->altered) {
    const std::optional<Spot> spot = level.layout->find(name);
    const bool has_text = entry->second.title || entry->second.description;
    if (has_text && spot && is_generated_room({&level, *spot})) names.emplace_back(name);
  }
  for (const std::string& name : names) {
    edit_place(world, level, name, [](PlaceState& state) {
      state.title.reset();
      state.description.reset();
    });
  }
}

const RoomLink* link_named(Place room, std::string_view exit) {
  const PlaceState* state = place_state_of(room);
  if (state == nullptr) return nullptr;
  const auto found =
      std::ranges::find_if(state->links, [&](const auto& link) { return is_link_named(*link, exit); });
  return found == state->links.end() ? nullptr : found->get();
}

void set_link(World& world, Place room, const std::string& exit, const std::optional<PlaceRef>& to) {
  edit_place(world, *room.level, saved_form(room).spot, [&](PlaceState& state) {
    const auto is_replaced = [&](const RoomLink& link) { return is_link_named(link, exit); };
    const auto position =
        std::ranges::find_if(state.links, [&](const auto& link) { return is_replaced(*link); }) -
        state.links.begin();
    discard_links(world, state, is_replaced);
    if (!to) return;
    const RoomLink link{exit, {to->zone, to->spot}};
    state.links.insert(state.links.begin() + position, std::make_shared<const RoomLink>(link));
  });
  world.emit(WallMoved{room});
}

void remove_links_to(World& world, const SavedPlace& room) {
  const std::uint64_t hash = hash_of_room(room.level.zone, room.spot);
  const auto leads_there = [&](const RoomLink& link) {
    return link.to.zone == room.level.zone && link.to.spot == room.spot;
  };
  count_work(cost::kGlance, world.levels.size());
  for (const auto& [key, level] : world.levels) {
    const bool can_lead_there = room.level.instance == InstanceId{} || room.level.instance == key.instance;
    if (!level->places || !can_lead_there) continue;
    std::vector<std::string> names;
    const auto& links = level->places->links_to_made_rooms;
    for (auto at = links.lower_bound({hash, ""}); at != links.end() && at->first == hash; ++at)
      names.emplace_back(at->second);
    for (const std::string& name : names) {
      edit_place(world, *level, name, [&](PlaceState& state) { discard_links(world, state, leads_there); });
      // Thousands of rooms may lead to one, and each event is checked against every player of the level.
      const std::optional<Spot> spot = level->layout->find(name);
      if (spot && level->things.first_at(*spot, std::mem_fn(&Thing::is_player)) != nullptr)
        world.emit(WallMoved{{level.get(), *spot}});
    }
  }
}

SinceReset& edit_since_reset(World& world, Place made_room) {
  SinceReset& since = world.places.edit(saved_form(made_room)).since_reset.fill();
  if (since.resets != made_room.level->state->resets) since = {.resets = made_room.level->state->resets};
  return since;
}

void set_door_state(World& world, Place from, DoorKey door, DoorState state) {
  if (!is_made(from.spot)) {
    world.ledger.edit(*from.level).doors[std::move(door)] = state;
  } else if (place_state_of(from) != nullptr) {
    edit_since_reset(world, from).doors[door.exit] = state;
  }
}

void note_arrival_in_made_room(World& world, const Thing& player) {
  const Place room = player.place();
  if (world.scripts.has_pulses) world.chain.newcomers.push_back(player.id);
  const PlaceState* state = place_state_of(room);
  if (state == nullptr || !state->is_made_by_guest || player.character->guest) return;
  // The room has a use beyond the guest who made it, so it will stay when they leave.
  edit_place(world, *room.level, saved_form(room).spot,
             [](PlaceState& row) { row.is_made_by_guest = false; });
}

void note_absence(World& world, const Thing& player, bool is_away) {
  if (world.places->empty() || player.character->guest) return;
  const SavedPlace& place = player.character->journey->away_at;
  const PlaceState* state = world.places.find(place);
  const Level* level = state != nullptr && state->is_made() ? world.level(place.level) : nullptr;
  if (level != nullptr)
    set_membership(level->places->absentees, {spot_of_made_room(*state), player.character->id}, is_away);
}

}  // namespace riffle::world
