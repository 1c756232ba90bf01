#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "world/engine/state/handles.hpp"

namespace riffle::world {

struct World;

/// Whom each creature last began to follow. `Body::leader` says whether it still does, so ending a following
/// needs no word to this.
class FollowerIndex {
 public:
  /// With `ThingId{}` for the leader, it forgets the follower.
  void note(ThingId follower, ThingId leader);
  [[nodiscard]] std::vector<ThingId> noted_behind(ThingId leader) const;
  [[nodiscard]] bool has_any_behind(ThingId leader) const {
    const auto first = by_leader_.lower_bound({leader, {}});
    return first != by_leader_.end() && first->first == leader;
  }
  [[nodiscard]] bool has(ThingId follower, ThingId leader) const {
    return by_leader_.contains({leader, follower});
  }

 private:
  std::map<ThingId, ThingId> leaders_;
  std::set<std::pair<ThingId, ThingId>> by_leader_;
};

/// The one way to give a creature a leader. It applies no rule, and tells nobody.
void set_leader(World& world, Thing& follower, ThingId leader);
/// Players and monsters, wherever they are, in the order of `Things::all`.
std::vector<Thing*> followers_anywhere(const World& world, const Thing& leader);

}  // namespace riffle::world
