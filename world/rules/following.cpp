#include "world/rules/following.hpp"

#include "world/base/work.hpp"
#include "world/sight/paths.hpp"

namespace riffle::world {
namespace {

constexpr int kFollowerSlack = 3;

void take_leader(World& world, Thing& follower, const Thing& leader) {
  world.ledger.edit_body(follower).leader = leader.id;
  world.emit(FollowingBegan{follower.id, leader.id});
  if (follower.monster && !follower.place().level->takes_turns())
    schedule(world, follower, world.now + Ticks{1});
}

}  // namespace

Objection check(const World& world, const Follow& follow) {
  if (follow.leader == nullptr) {
    return body_of(follow.actor).leader == ThingId{} ? Objection{Refusal{"You are following nobody."}}
                                                     : std::nullopt;
  }
  if (!follow.leader->is_player()) return Refusal{"Only a player can be followed."};
  if (follow.leader->place().level != follow.actor.place().level) return no_longer_there();
  for (const Thing* ahead = follow.leader; ahead != nullptr;
       ahead = world.things.find(body_of(*ahead).leader)) {
    count_work(cost::kLookup);
    if (ahead == &follow.actor) return Refusal{"You would be going round in a circle."};
  }
  return std::nullopt;
}

void apply(World& world, const Follow& follow) {
  if (follow.leader == nullptr) return stop_following(world, follow.actor);
  take_leader(world, follow.actor, *follow.leader);
}

void start_following(World& world, Thing& monster, const Thing& player) {
  const Thing* leader = world.things.find(body_of(monster).leader);
  if (leader == &player || (leader != nullptr && leader->place().level == monster.place().level)) return;
  take_leader(world, monster, player);
}

void stop_following(World& world, Thing& follower) {
  world.emit(FollowingEnded{follower.id, std::exchange(world.ledger.edit_body(follower).leader, {})});
}

std::vector<Thing*> followers_of(const Thing& player, Place place) {
  return only(things_around(place, kFollowerSlack),
              [&](const Thing& thing) { return thing.monster && body_of(thing).leader == player.id; });
}

}  // namespace riffle::world
