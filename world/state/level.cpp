#include "world/state/level.hpp"

#include <algorithm>

namespace riffle::world {

std::uint32_t Occupancy::bucket_of(Spot spot) const {
  if (grid_ == nullptr) return spot.value;
  const Point point = grid_->point_of(spot);
  return grid_->spot_at({point.x - point.x % kBucketSide, point.y - point.y % kBucketSide}).value;
}

void Occupancy::add(Thing& thing) { buckets_[bucket_of(thing.place().spot)].push_back(&thing); }

void Occupancy::remove(Thing& thing) {
  const auto bucket = buckets_.find(bucket_of(thing.place().spot));
  std::erase(bucket->second, &thing);
  if (bucket->second.empty()) buckets_.erase(bucket);
}

std::vector<Thing*> Occupancy::at(Spot spot) const {
  const auto bucket = buckets_.find(bucket_of(spot));
  if (bucket == buckets_.end()) return {};
  if (grid_ == nullptr) return bucket->second;
  std::vector<Thing*> found;
  std::ranges::copy_if(bucket->second, std::back_inserter(found),
                       [&](const Thing* thing) { return thing->place().spot == spot; });
  return found;
}

std::vector<Thing*> Occupancy::near(Point center, int radius) const {
  const auto corner = [](int coordinate) { return std::max(coordinate, 0) / kBucketSide * kBucketSide; };
  std::vector<Thing*> found;
  for (int y = corner(center.y - radius); y <= std::min(center.y + radius, grid_->size.height - 1);
       y += kBucketSide) {
    for (int x = corner(center.x - radius); x <= std::min(center.x + radius, grid_->size.width - 1);
         x += kBucketSide) {
      const auto bucket = buckets_.find(grid_->spot_at({x, y}).value);
      if (bucket == buckets_.end()) continue;
      for (Thing* thing : bucket->second) {
        if (steps_between(grid_->point_of(thing->place().spot), center) <= radius) found.push_back(thing);
      }
    }
  }
  return found;
}

std::vector<Thing*> Occupancy::all() const {
  std::vector<Thing*> found;
  for (const auto& [number, bucket] : buckets_) found.insert(found.end(), bucket.begin(), bucket.end());
  // The things of one spot share a bucket, so this order owes nothing to the hash map's.
  std::ranges::stable_sort(found, {}, [](const Thing* thing) { return thing->place().spot; });
  return found;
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

}  // namespace riffle::world
