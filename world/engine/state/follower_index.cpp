#include "world/engine/state/follower_index.hpp"

#include "world/engine/state/world.hpp"

namespace riffle::world {

void FollowerIndex::note(ThingId follower, ThingId leader) {
  if (const auto before = leaders_.extract(follower)) by_leader_.erase({before.mapped(), follower});
  if (leader == ThingId{}) return;
  leaders_.emplace(follower, leader);
  by_leader_.emplace(leader, follower);
}

std::vector<ThingId> FollowerIndex::noted_behind(ThingId leader) const {
  std::vector<ThingId> followers;
  for (auto at = by_leader_.lower_bound({leader, {}}); at != by_leader_.end() && at->first == leader; ++at)
    followers.push_back(at->second);
  count_work(cost::kLookup, 1 + followers.size());
  return followers;
}

void set_leader(World& world, Thing& follower, ThingId leader) {
  world.ledger.edit_body(follower).leader = leader;
  world.followers.note(follower.id, leader);
}

std::vector<Thing*> followers_anywhere(const World& world, const Thing& leader) {
  std::vector<Thing*> followers;
  for (const ThingId id : world.followers.noted_behind(leader.id)) {
    Thing* follower = world.things.find(id);
    if (follower != nullptr && body_of(*follower).leader == leader.id) followers.push_back(follower);
  }
  return followers;
}

}  // namespace riffle::world
