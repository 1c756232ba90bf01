#include "world/turns/clocks.hpp"

#include <algorithm>

#include "world/minds/minds.hpp"
#include "world/rules/fighting.hpp"
#include "world/rules/moving.hpp"
#include "world/sight/paths.hpp"
#include "world/state/stats.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kQuarryPatience = seconds(2);

/// Within 24 cells, or in this room and the next.
std::vector<Thing*> neighborhood(Place center) {
  const Level& level = *center.level;
  if (level.grid() != nullptr) return level.things.near(point_of(center), kQuarryRange);
  std::vector<Spot> rooms{center.spot};
  for (const Way& way : level.ways_from(center.spot)) {
    if (way.to && std::ranges::count(rooms, *way.to) == 0) rooms.push_back(*way.to);
  }
  std::vector<Thing*> found;
  for (const Spot room : rooms) std::ranges::copy(level.things.at(room), std::back_inserter(found));
  return found;
}

bool is_next_to(const Thing& monster, Place place) {
  return distance(monster.place, place) <= (monster.place.level->grid() != nullptr ? 1 : 0);
}

int dilation(const Thing& monster) { return monster.place.level->whims.between(6, 10); }

bool takes_as_quarry(const World& world, const Thing& monster, const Thing& player, Place from) {
  const Thing* quarry = world.things.find(monster.creature->quarry);
  if (quarry == nullptr || quarry == &player || !is_seated(*quarry) ||
      distance(monster.place, quarry->place) > kQuarryRange)
    return true;
  const bool was_attacked =
      player.creature->foe == monster.id && player.creature->last_struck_out == world.now;
  return was_attacked || is_next_to(monster, player.place) || is_next_to(monster, from) ||
         distance(monster.place, player.place) < distance(monster.place, quarry->place) ||
         world.now - seat_of(*quarry).last_turn > kQuarryPatience;
}

/// Whether the player's fight lets this turn of theirs give the monster a move.
bool gets_a_move(Thing& monster, const Thing& player, Place from, bool player_fights) {
  Creature& mind = *monster.creature;
  const bool trades_blows =
      mind.turns_in_fight > 0 && (mind.foe == player.id || player.creature->foe == monster.id);
  if (!player_fights || trades_blows || mind.leader == player.id || is_next_to(monster, player.place) ||
      is_next_to(monster, from)) {
    mind.turns_to_skip = 0;
    return true;
  }
  if (mind.turns_to_skip == 0) mind.turns_to_skip = dilation(monster);
  return --mind.turns_to_skip == 0;
}

/// In `realtime`, whether a fight nearby holds the monster still for now.
bool is_slowed(const World& world, Thing& monster) {
  Creature& mind = *monster.creature;
  bool near_a_fight = false;
  bool in_it = in_fight(world, monster) || mind.leader != ThingId{};
  for (const Thing* other : in_it ? std::vector<Thing*>{} : neighborhood(monster.place)) {
    if (!other->is_player() || !in_fight(world, *other)) continue;
    near_a_fight = true;
    in_it |= is_next_to(monster, other->place);
  }
  if (!near_a_fight || in_it) {
    mind.slowed_until.reset();
    return false;
  }
  if (mind.slowed_until > world.now) return true;
  const bool has_waited = mind.slowed_until.has_value();
  mind.slowed_until = world.now + Ticks{dilation(monster) * monster.place.level->zone->round.count};
  return !has_waited;
}

}  // namespace

void answer_turn(World& world, Thing& player, Place from) {
  const Place here = player.place;
  if (!here.level->takes_turns()) {
    Thing* foe =
        player.creature->last_struck_out == world.now ? world.things.find(player.creature->foe) : nullptr;
    if (foe != nullptr && foe->monster && foe->creature->ready_at <= world.now) run_monster(world, *foe);
    return;
  }
  if (world.storage_stalled) return;
  const bool player_fights = in_fight(world, player);
  for (Thing* monster : neighborhood(here)) {
    if (player.place != here) return;
    if (!monster->monster || monster->gone || !takes_as_quarry(world, *monster, player, from)) continue;
    monster->creature->quarry = player.id;
    if (!gets_a_move(*monster, player, from, player_fights)) continue;
    make_move(world, *monster);
    if (!monster->gone) spend_turn(world, *monster);
  }
}

void run_monster(World& world, Thing& monster) {
  Creature& mind = *monster.creature;
  const Level& level = *monster.place.level;
  world.agenda.cancel(mind.next_act);
  if (!level.is_awake() || level.takes_turns() || (level.zone->show && !level.show_is_on)) return;
  const Ticks round = level.zone->round;
  const Ticks pace = pace_of(monster);
  if (level.zone->show) {
    // Each beat of a show is a frame, even between blows.
    stir(world, monster.place);
    rouse(world, monster, world.now + pace);
  }
  if (mind.ready_at > world.now) return rouse(world, monster, mind.ready_at);
  if (world.storage_stalled) return rouse(world, monster, world.now + round);
  if (is_slowed(world, monster))
    return rouse(world, monster, std::min(*mind.slowed_until, world.now + round));

  pass_time(world, monster);
  make_move(world, monster);
  if (monster.gone) return;
  const bool struck = mind.last_struck_out == world.now;
  mind.ready_at = world.now + (struck ? round : std::min(pace, round));
  if (struck || victim_in_reach(world, monster) != nullptr) return rouse(world, monster, world.now + round);
  if (is_restless(world, monster)) rouse(world, monster, world.now + pace);
}

}  // namespace riffle::world
