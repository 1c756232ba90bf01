#include "world/engine/rules/following.hpp"

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

constexpr int kFollowerSlack = 3;

void take_leader(World& world, Thing& follower, const Thing& leader) {
  set_leader(world, follower, leader.id);
  world.emit(FollowingBegan{follower.id, leader.id});
  if (follower.monster && !follower.place().level->takes_turns())
    schedule(world, follower, world.now + Ticks{1});
}

}  // namespace

bool lets_follow(const Thing& leader, const Thing& player) {
  const Preferences& preferences = preferences_of(leader);
  if (preferences.ignored.contains(player.character->id)) return false;
  return !preferences.refuses_followers || are_grouped(leader, player);
}

void shed_followers(World& world, const Thing& leader) {
  count_work(cost::kGlance, world.online.size());
  for (const auto& [name, player] : world.online) {
    if (body_of(*player).leader == leader.id && !lets_follow(leader, *player)) stop_following(world, *player);
  }
}

Objection check(const World& world, const Follow& follow) {
  if (follow.leader == nullptr) {
    return body_of(follow.actor).leader == ThingId{}
               ? Objection{Refusal{worded<"follow.nobody", "You are following nobody.">()}}
               : std::nullopt;
  }

  if (follow.leader->place().level != follow.actor.place().level) return no_longer_there();
  const Thing* author = author_of(world, follow.actor);
  if (author != nullptr && author != follow.leader && follow.leader->is_player() &&
      !lets_follow(*follow.leader, *author))
    return Refusal{
        worded<"follow.unwanted", "{leader} does not want to be followed.">(follow.leader->character->name)};
  for (const Thing* ahead = follow.leader; ahead != nullptr;
       ahead = world.things.find(body_of(*ahead).leader)) {
    count_work(cost::kLookup);
    if (ahead == &follow.actor)
      return Refusal{worded<"follow.would_loop", "You would be going round in a circle.">()};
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

std::vector<Thing*> players_led_by(const World& world, const Move& move) {
  const Thing* leader = world.things.find(move.mover);
  if (move.how != Travel::exit || leader == nullptr || !leader->is_player() ||
      move.from.level->grid() != nullptr || !world.followers.has_any_behind(move.mover))
    return {};
  // Nobody is led into a run by a stranger, nor into their one try at the day's deal by anyone.
  const bool is_into_a_run = move.to.level->is_run();
  if (is_into_a_run && move.to.level->state->dungeon->day) return {};
  return only(move.from.level->things.at(move.from.spot), [&](const Thing& other) {
    return other.is_player() && body_of(other).leader == move.mover &&
           (!is_into_a_run || are_grouped(*leader, other)) && connection_of(other).is_up &&
           connection_of(other).queue.empty() && freeze_on(world, other) == nullptr;
  });
}

ThingId procession_of(const World& world, const Move& move) {
  constexpr std::size_t kFewestFollowers = 8;
  const Thing* mover = world.things.find(move.mover);
  if (move.how != Travel::exit || mover == nullptr || !is_online(*mover)) return {};
  if (const ThingId head = connection_of(*mover).procession; head != ThingId{}) return head;
  const bool has_enough_about = move.from.level->things.count_around(move.from.spot) >= kFewestFollowers;
  return has_enough_about && players_led_by(world, move).size() >= kFewestFollowers ? mover->id : ThingId{};
}

std::vector<Thing*> followers_of(const World& world, const Thing& player, Place place) {
  if (!world.followers.has_any_behind(player.id)) return {};
  return only(non_players_around(place, kFollowerSlack),
              [&](const Thing& thing) { return thing.monster && body_of(thing).leader == player.id; });
}

}  // namespace riffle::world
