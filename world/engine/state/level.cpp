#include "world/engine/state/level.hpp"

#include <algorithm>

#include "world/base/work.hpp"

namespace riffle::world {
namespace {

template <class Buckets>
void gather_from(const Buckets& buckets, const std::function<bool(const Thing&)>& test,
                 std::vector<Thing*>& found) {
  for (const auto& [number, bucket] : buckets) {
    count_work(cost::kLookup + cost::kGlance * 2 * std::ssize(bucket));
    std::ranges::copy_if(bucket, std::back_inserter(found), [&](const Thing* thing) { return test(*thing); });
  }
}

/// The things of one spot share a bucket, so this order owes nothing to the hash map's.
void sort_by_spot(std::vector<Thing*>& things) {
  count_work(cost::kName, things.size());
  std::ranges::stable_sort(things, {}, [](const Thing* thing) { return thing->place().spot; });
}

}  // namespace

std::uint32_t Occupancy::bucket_of(Spot spot) const {
  if (grid_ == nullptr) return spot.value;
  const Point point = grid_->point_of(spot);
  return grid_->spot_at({point.x - point.x % kBucketSide, point.y - point.y % kBucketSide}).value;
}

void Occupancy::add(Thing& thing) {
  if (grid_ != nullptr && thing.kind == ThingKind::monster) monsters_.emplace(thing.place().spot, &thing);
  if (thing.is_kept()) return kept_[thing.claim().by].push_back(&thing);
  const Spot spot = thing.place().spot;
  const bool joins_unattended = is_made(spot) && !buckets_.contains(spot.value);
  (joins_unattended ? unattended_ : buckets_)[bucket_of(spot)].push_back(&thing);
  if (joins_unattended && thing.creature) buckets_.insert(unattended_.extract(spot.value));
}

void Occupancy::remove(Thing& thing) {
  if (grid_ != nullptr && thing.kind == ThingKind::monster) {
    const auto [first, last] = monsters_.equal_range(thing.place().spot);
    monsters_.erase(std::find_if(first, last, [&](const auto& entry) { return entry.second == &thing; }));
  }
  if (thing.is_kept()) {
    const auto kept = kept_.find(thing.claim().by);
    std::erase(kept->second, &thing);
    if (kept->second.empty()) kept_.erase(kept);
    return;
  }
  const Spot spot = thing.place().spot;
  Buckets& buckets = is_made(spot) && !buckets_.contains(spot.value) ? unattended_ : buckets_;
  const auto bucket = buckets.find(bucket_of(spot));
  take_from(bucket->second, thing);
  const auto is_creature = [](const Thing* other) { return other->creature != nullptr; };
  if (bucket->second.empty()) {
    buckets.erase(bucket);
  } else if (is_made(spot) && thing.creature && std::ranges::none_of(bucket->second, is_creature)) {
    unattended_.insert(buckets.extract(bucket));
  }
}

std::vector<Thing*> Occupancy::at(Spot spot) const {
  const Buckets& buckets = buckets_for(spot);
  const auto bucket = buckets.find(bucket_of(spot));
  if (bucket == buckets.end()) return {};
  count_work(cost::kGlance, bucket->second.size());
  if (grid_ == nullptr) return bucket->second;
  std::vector<Thing*> found;
  std::ranges::copy_if(bucket->second, std::back_inserter(found),
                       [&](const Thing* thing) { return thing->place().spot == spot; });
  return found;
}

std::size_t Occupancy::count_around(Spot spot) const {
  const Buckets& buckets = buckets_for(spot);
  const auto bucket = buckets.find(bucket_of(spot));
  return bucket == buckets.end() ? 0 : bucket->second.size();
}

std::vector<Thing*> Occupancy::near(Point center, int radius) const {
  const auto corner = [](int coordinate) { return std::max(coordinate, 0) / kBucketSide * kBucketSide; };
  std::vector<Thing*> found;
  for (int y = corner(center.y - radius); y <= std::min(center.y + radius, grid_->size.height - 1);
       y += kBucketSide) {
    for (int x = corner(center.x - radius); x <= std::min(center.x + radius, grid_->size.width - 1);
         x += kBucketSide) {
      const auto bucket = buckets_.find(grid_->spot_at({x, y}).value);
      count_work(cost::kGlance);
      if (bucket == buckets_.end()) continue;
      count_work(cost::kGlance, bucket->second.size());
      for (Thing* thing : bucket->second) {
        if (steps_between(grid_->point_of(thing->place().spot), center) <= radius) found.push_back(thing);
      }
    }
  }
  return found;
}

std::vector<Thing*> Occupancy::all_that(const std::function<bool(const Thing&)>& test) const {
  std::vector<Thing*> found;
  gather_from(buckets_, test, found);
  sort_by_spot(found);
  return found;
}

std::vector<Thing*> Occupancy::all() const {
  return all_that([](const Thing&) { return true; });
}

std::span<Thing* const> Occupancy::kept_for(CharacterId owner) const {
  const auto kept = kept_.find(owner);
  return kept == kept_.end() ? std::span<Thing* const>{} : kept->second;
}

std::vector<Thing*> Occupancy::all_with_kept_that(const std::function<bool(const Thing&)>& test) const {
  std::vector<Thing*> found;
  gather_from(buckets_, test, found);
  gather_from(unattended_, test, found);
  sort_by_spot(found);
  count_work(cost::kLookup, kept_.size());
  for (const auto& [owner, things] : kept_)
    std::ranges::copy_if(things, std::back_inserter(found), [&](const Thing* thing) { return test(*thing); });
  return found;
}

std::vector<Thing*> Occupancy::at_with_kept(Spot spot) const {
  std::vector<Thing*> found = at(spot);
  count_work(cost::kLookup, kept_.size());
  for (const auto& [owner, things] : kept_)
    std::ranges::copy_if(things, std::back_inserter(found),
                         [&](const Thing* thing) { return thing->place().spot == spot; });
  return found;
}

std::vector<Thing*> Occupancy::all_with_kept() const {
  return all_with_kept_that([](const Thing&) { return true; });
}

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

const Text& room_title(Place room) {
  const PlaceState* state = place_state_of(room);
  return state != nullptr && state->title ? *state->title : room_of(room)->title;
}

const Text& room_description(Place room) {
  const PlaceState* state = place_state_of(room);
  return state != nullptr && state->description ? *state->description : room_of(room)->description;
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
