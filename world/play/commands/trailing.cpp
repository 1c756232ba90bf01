#include "world/play/commands/trailing.hpp"

#include "world/engine/rules/doors.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/stepping.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kSpotsOfATrail = 5000;

Result lose_trail(const Call& call, bool has_arrived) {
  call.connection().walk.reset();
  return has_arrived ? done() : refused(worded<"follow.trail_lost", "You lose the trail.">());
}

/// A follower's walk lasts as long as the leader's, so that they are shown one map and not one for each step.
bool is_still_walking(const Thing* leader) {
  return leader != nullptr && is_online(*leader) && connection_of(*leader).walk &&
         connection_of(*leader).walk->kind != Walk::Kind::follow;
}

Result wait_for_leader(const Call& call) {
  call.actor.creature->timing.ready_at = call.world.now + Ticks{1};
  return done();
}

std::optional<Way> stairs_from(Place place) {
  const std::optional<Way> down = way_named(place, "down");
  return down ? down : way_named(place, "up");
}

}  // namespace

Result trail_one_turn(const Call& call, Walk& walk) {
  Level& level = call.level();
  const Place here = call.actor.place();
  if (walk.stairs == here.spot) {
    const std::optional<Way> stairs = stairs_from(here);
    call.connection().walk.reset();
    return stairs ? take_way(call, *stairs) : done();
  }

  const Thing* leader = call.world.things.find(walk.leader);
  if (!walk.stairs && (leader == nullptr || leader->place().level != &level)) return lose_trail(call, false);
  const auto is_goal = [&](Spot spot) {
    return walk.stairs ? spot == *walk.stairs : are_adjacent({&level, spot}, leader->place());
  };
  const auto may_take = [&](Spot from, const Way& way) {
    return can_open(call.actor, from, way) && !is_trapped({&level, *way.to}, true);
  };
  const auto path = find_path(here, {is_goal, may_take, kSpotsOfATrail});
  const bool goes_on = !walk.stairs && is_still_walking(leader);
  if (path && path->empty() && goes_on) return wait_for_leader(call);
  if (!path || path->empty()) return lose_trail(call, path.has_value());

  const Spot next = path->back();
  const bool is_last_step = path->size() == 1 && !walk.stairs && !goes_on;
  Result result = take_way(call, *way_to(here, next));
  if (is_last_step && call.actor.place().spot == next) call.connection().walk.reset();
  return result;
}

}  // namespace riffle::world
