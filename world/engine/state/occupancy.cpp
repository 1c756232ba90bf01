#include "world/engine/state/occupancy.hpp"

#include "world/engine/state/place_state.hpp"
#include "world/space/layout/altered_layout.hpp"

namespace riffle::world {
namespace {

template <class Buckets>
void gather_from(const Buckets& buckets, const std::function<bool(const Thing&)>& test,
                 std::vector<Thing*>& found) {
  for (const auto& [key, bucket] : buckets) {
    count_work(cost::kLookup + cost::kGlance * 2 * std::ssize(bucket.things));
    std::ranges::copy_if(bucket.things, std::back_inserter(found),
                         [&](const Thing* thing) { return test(*thing); });
  }
}

/// The things of one spot share a bucket, so this order owes nothing to the hash map's.
void sort_by_spot(std::vector<Thing*>& things) {
  count_work(cost::kName, things.size());
  std::vector<std::pair<Spot, Thing*>> placed;
  placed.reserve(things.size());
  for (Thing* thing : things) placed.emplace_back(thing->place().spot, thing);
  std::ranges::stable_sort(placed, {}, &std::pair<Spot, Thing*>::first);
  std::ranges::transform(placed, things.begin(), &std::pair<Spot, Thing*>::second);
}

/// It is quick for the first and the last, which are the usual ones.
void take_off_list(SmallList<Thing*>& list, const Thing& thing) {
  constexpr std::size_t kMovedInAGlance = 8;
  if (list.back() == &thing) return list.pop_back();
  count_work(cost::kGlance, list.size() / kMovedInAGlance);
  list.erase(std::ranges::find(list, &thing));
}

}  // namespace

std::uint32_t Occupancy::key_of(Spot spot) const {
  if (grid_ == nullptr) return spot.value;
  const Point point = grid_->point_of(spot);
  return grid_->spot_at({point.x - point.x % kBucketSide, point.y - point.y % kBucketSide}).value;
}

const Occupancy::Bucket& Occupancy::bucket_at(Spot spot) const {
  static const Bucket empty;
  if (const auto found = buckets_.find(key_of(spot)); found != buckets_.end()) return found->second;
  if (!is_made(spot)) return empty;
  const auto found = unattended_.find(spot.value);
  return found != unattended_.end() ? found->second : empty;
}

Occupancy::Buckets& Occupancy::buckets_for(Spot spot) {
  return is_made(spot) && !buckets_.contains(spot.value) ? unattended_ : buckets_;
}

void Occupancy::move_bucket(Spot room, Buckets& from, Buckets& to) {
  const auto bucket = from.find(room.value);
  if (bucket == from.end()) return;
  to.emplace(room.value, std::move(bucket->second));
  from.erase(bucket);
}

void Occupancy::append(List& list, Thing& thing) {
  if (list.capacity() == 0 && !spare_lists_.empty()) {
    list = std::move(spare_lists_.back());
    spare_lists_.pop_back();
  }
  list.push_back(&thing);
}

void Occupancy::recycle(List& list) {
  constexpr std::size_t kMostSpares = 64;
  constexpr std::size_t kLargestSpare = 8;
  List spare = std::move(list);
  if (spare.capacity() == 0 || spare.capacity() > kLargestSpare || spare_lists_.size() == kMostSpares) return;
  spare.erase(spare.begin(), spare.end());
  spare_lists_.push_back(std::move(spare));
}

void Occupancy::add(Thing& thing) {
  const Spot spot = thing.place().spot;
  if (grid_ != nullptr && thing.kind == ThingKind::monster) monsters_.emplace(spot, &thing);
  if (thing.is_kept()) return kept_[thing.claim().by].push_back(&thing);
  Bucket& bucket = buckets_for(spot)[key_of(spot)];
  if (grid_ == nullptr && thing.is_player()) {
    if (bucket.players++ == 0) {
      for (Thing* other : bucket.things) append(bucket.non_players, *other);
    }
  } else if (bucket.players > 0) {
    append(bucket.non_players, thing);
  }
  append(bucket.things, thing);
  if (is_made(spot) && thing.creature) move_bucket(spot, unattended_, buckets_);
}

void Occupancy::remove(Thing& thing) {
  const Spot spot = thing.place().spot;
  if (grid_ != nullptr && thing.kind == ThingKind::monster) {
    const auto [first, last] = monsters_.equal_range(spot);
    monsters_.erase(std::find_if(first, last, [&](const auto& entry) { return entry.second == &thing; }));
  }
  if (thing.is_kept()) {
    const auto kept = kept_.find(thing.claim().by);
    std::erase(kept->second, &thing);
    if (kept->second.empty()) kept_.erase(kept);
    return;
  }
  Buckets& buckets = buckets_for(spot);
  const auto entry = buckets.find(key_of(spot));
  Bucket& bucket = entry->second;
  take_off_list(bucket.things, thing);
  if (bucket.players > 0 && !thing.is_player()) take_off_list(bucket.non_players, thing);
  if (bucket.players > 0 && thing.is_player() && --bucket.players == 0) recycle(bucket.non_players);

  const auto is_creature = [](const Thing* other) { return other->creature != nullptr; };
  if (bucket.things.empty()) {
    recycle(bucket.things);
    buckets.erase(entry);
  } else if (is_made(spot) && thing.creature && std::ranges::none_of(bucket.things, is_creature)) {
    move_bucket(spot, buckets_, unattended_);
  }
}

std::vector<Thing*> Occupancy::at(Spot spot) const {
  const List& things = bucket_at(spot).things;
  count_work(cost::kGlance, things.size());
  if (grid_ == nullptr) return {things.begin(), things.end()};
  std::vector<Thing*> found;
  std::ranges::copy_if(things, std::back_inserter(found),
                       [&](const Thing* thing) { return thing->place().spot == spot; });
  return found;
}

std::vector<Thing*> Occupancy::non_players_at(Spot spot) const {
  if (grid_ != nullptr) return only(at(spot), std::not_fn(&Thing::is_player));
  const std::span<Thing* const> things = non_players_in(spot);
  count_work(cost::kGlance, things.size());
  return {things.begin(), things.end()};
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
      count_work(cost::kGlance, bucket->second.things.size());
      for (Thing* thing : bucket->second.things) {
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

}  // namespace riffle::world
