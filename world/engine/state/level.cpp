#include "world/engine/state/level.hpp"

#include <algorithm>

namespace riffle::world {

std::vector<Way> Level::ways_from(Spot spot) const {
  std::vector<Way> ways;
  ways.reserve(kDirections.size());
  layout->ways_from(spot, ways);
  return ways;
}

DoorKey Level::door_key(Spot from, const Way& way) const {
  return grid() != nullptr ? DoorKey{way.to.value_or(from), {}} : DoorKey{from, std::string{way.name}};
}

DoorState Level::door_state(Spot from, const Way& way) const {
  if (way.door == nullptr) return DoorState::open;
  if (const SinceReset* since = since_reset_in(*this, from)) {
    const auto door = since->doors.find(way.name);
    if (door != since->doors.end()) return door->second;
  }
  const auto changed = state->doors.find(door_key(from, way));
  return changed == state->doors.end() ? way.door->state : changed->second;
}

bool Level::is_shut(Spot cell) const {
  const LegendDef* mark = grid()->mark(cell);
  return mark != nullptr && mark->door &&
         door_state(cell, {.to = cell, .door = &*mark->door}) != DoorState::open;
}

bool is_peaceful(Place place) {
  const RoomDef* room = room_of(place);
  return room != nullptr ? room->peaceful : place.level->zone->peaceful;
}

const PlaceState* place_state_of(Place room) {
  const PlaceIndex* index = room.level->places.get();
  if (index == nullptr) return nullptr;
  if (is_made(room.spot)) {
    const PlaceEntry* entry = index->made_at(room.spot);
    return entry != nullptr ? &entry->second : nullptr;
  }
  if (index->altered.empty()) return nullptr;
  const auto entry = index->altered.find(room.level->layout->name_of(room.spot));
  return entry != index->altered.end() ? &entry->second->second : nullptr;
}

const House* house_in(Place place) {
  const PlaceState* state = place && place.level->places ? place_state_of(place) : nullptr;
  return state != nullptr && state->house ? &*state->house : nullptr;
}

const SinceReset* since_reset_in(const Level& level, Spot spot) {
  const PlaceEntry* entry = is_made(spot) ? level.places->made_at(spot) : nullptr;
  if (entry == nullptr || !entry->second.since_reset) return nullptr;
  const SinceReset& since = *entry->second.since_reset;
  return since.resets == level.state->resets ? &since : nullptr;
}

Text room_title(Place room) {
  const PlaceState* state = place_state_of(room);
  return state != nullptr && state->title ? *state->title : room_of(room)->title.text();
}

Text room_description(Place room) {
  const PlaceState* state = place_state_of(room);
  return state != nullptr && state->description ? *state->description : room_of(room)->description.text();
}

bool remembers(const LevelState& state, CharacterId player) {
  return std::ranges::count(state.shares, player, &Share::player) > 0 ||
         (state.dungeon && std::ranges::count(state.dungeon->runners, player, &Runner::id) > 0);
}

void forget_player(LevelState& state, CharacterId player) {
  std::erase_if(state.shares, [&](const Share& share) { return share.player == player; });
  if (state.dungeon)
    std::erase_if(state.dungeon->runners, [&](const Runner& runner) { return runner.id == player; });
}

}  // namespace riffle::world
