#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Follow& follow);
void apply(World& world, const Follow& follow);

bool lets_follow(const Thing& leader, const Thing& player);
/// Those whom the leader no longer lets follow stop.
void shed_followers(World& world, const Thing& leader);

/// A monster that has a leader in its level keeps to that one.
void start_following(World& world, Thing& monster, const Thing& player);
void stop_following(World& world, Thing& follower);
/// The players who will take the same exit from a room, now that their leader has.
std::vector<Thing*> players_led_by(const World& world, const Move& move);
/// The head of the procession that this move is part of: one who is followed by more than a party. If there
/// is none, nobody.
ThingId procession_of(const World& world, const Move& move);

/// The monsters that follow `player` closely enough to leave `place` with them.
std::vector<Thing*> followers_of(const World& world, const Thing& player, Place place);

}  // namespace riffle::world
