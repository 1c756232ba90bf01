#include "world/play/turns/clocks.hpp"

#include <algorithm>

#include "world/engine/ai/minds.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/traits.hpp"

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

/// Those that a turn of the player's may move. The one level of a run is small enough to search it all.
std::vector<Thing*> stirred_by(const Thing& player) {
  const Place here = player.place();
  std::vector<Thing*> stirred = neighborhood(here);
  if (!here.level->is_run()) return stirred;
  const auto hunts_from_afar = [&](const Thing& thing) {
    return thing.monster && thing.monster->relentless && distance(thing.place(), here) > kQuarryRange;
  };
  std::ranges::copy(here.level->things.all_with_kept_that(hunts_from_afar), std::back_inserter(stirred));
  return stirred;
}

bool is_next_to(const Thing& monster, Place place) {
  return distance(monster.place(), place) <= (monster.place().level->grid() != nullptr ? 1 : 0);
}

int dilation(const Thing& monster) { return monster.place().level->ai_rng.between(6, 10); }

bool takes_as_quarry(const World& world, const Thing& monster, const Thing& player, Place from) {
  const Thing* quarry = world.things.find(monster.creature->mind.quarry);
  if (quarry == nullptr || quarry == &player || !is_online(*quarry) ||
      distance(monster.place(), quarry->place()) > kQuarryRange)
    return true;
  const bool was_attacked =
      player.creature->fight.foe == monster.id && player.creature->fight.last_struck_out == world.now;
  return was_attacked || is_next_to(monster, player.place()) || is_next_to(monster, from) ||
         distance(monster.place(), player.place()) < distance(monster.place(), quarry->place()) ||
         world.now - visit_of(*quarry).last_turn > kQuarryPatience;
}

/// Whether the player's fight lets this turn of theirs give the monster a move.
bool gets_a_move(Thing& monster, const Thing& player, Place from, bool player_fights) {
  Creature& self = *monster.creature;
  const bool trades_blows = self.fight.turns_to_cool > 0 &&
                            (self.fight.foe == player.id || player.creature->fight.foe == monster.id);
  if (!player_fights || trades_blows || self.body->leader == player.id ||
      is_next_to(monster, player.place()) || is_next_to(monster, from)) {
    self.mind.turns_to_skip = 0;
    return true;
  }
  if (self.mind.turns_to_skip == 0) self.mind.turns_to_skip = dilation(monster);
  return --self.mind.turns_to_skip == 0;
}

/// As many as its speed gives it for one turn of its quarry's.
void make_moves(World& world, Thing& monster, const Thing& quarry) {
  constexpr int kOneMove = 100;
  const StayNumber stay = quarry.creature->stay;
  int& energy = monster.creature->mind.energy;
  energy += monster.monster->speed;
  for (int moves = std::exchange(energy, energy % kOneMove) / kOneMove; moves > 0; --moves) {
    if (!monster.gone && !monster.is_dying() && quarry.creature->stay == stay) make_move(world, monster);
  }
}

/// In `realtime`, whether a fight nearby holds the monster still for now.
bool is_slowed(const World& world, Thing& monster) {
  Creature& self = *monster.creature;
  std::vector<Thing*> fighters;
  if (monster.place().level->zone->dilation && !in_fight(world, monster) && self.body->leader == ThingId{})
    fighters = only(neighborhood(monster.place()),
                    [&](const Thing& other) { return other.is_player() && in_fight(world, other); });
  const auto is_beside = [&](const Thing* fighter) { return is_next_to(monster, fighter->place()); };
  if (fighters.empty() || std::ranges::any_of(fighters, is_beside)) {
    self.mind.slowed_until.reset();
    return false;
  }
  if (self.mind.slowed_until > world.now) return true;
  const bool has_waited = self.mind.slowed_until.has_value();
  self.mind.slowed_until = world.now + Ticks{dilation(monster) * round_in(*monster.place().level).count};
  return !has_waited;
}

}  // namespace

void answer_turn(World& world, Thing& player, Place from) {
  const Place here = player.place();
  if (!here.level->takes_turns()) {
    Thing* foe = player.creature->fight.last_struck_out == world.now
                     ? world.things.find(player.creature->fight.foe)
                     : nullptr;
    if (foe != nullptr && foe->monster && foe->creature->timing.ready_at <= world.now)
      run_monster(world, *foe);
    return;
  }
  if (world.storage_stalled) return;
  const bool player_fights = here.level->zone->dilation && in_fight(world, player);
  for (Thing* monster : stirred_by(player)) {
    if (player.place() != here) return;
    if (!monster->monster || monster->gone || !takes_as_quarry(world, *monster, player, from)) continue;
    monster->creature->mind.quarry = player.id;
    if (!gets_a_move(*monster, player, from, player_fights)) continue;
    if (++monster->creature->mind.turns_dragged % slowness_of(*monster) == 0)
      make_moves(world, *monster, player);
    if (!monster->gone) spend_turn(world, *monster);
    run_consequences(world);
  }
}

void run_monster(World& world, Thing& monster) {
  Creature& self = *monster.creature;
  const Level& level = *monster.place().level;
  world.agenda.cancel(self.timing.next_act);
  if (!level.is_running() || mechanics_of(level).steering_of(monster) == Steering::pulses) return;
  const Ticks round{round_in(level).count * slowness_of(monster)};
  const Ticks pace{pace_of(monster).count * slowness_of(monster)};
  if (level.zone->monsters_move_in_step()) {
    // Each beat is a frame, even between blows.
    mark_views_stale(world, monster.place());
    schedule(world, monster, world.now + pace);
  }
  if (self.timing.ready_at > world.now) return schedule(world, monster, self.timing.ready_at);
  if (world.storage_stalled) return schedule(world, monster, world.now + round);
  if (is_slowed(world, monster))
    return schedule(world, monster, std::min(*self.mind.slowed_until, world.now + round));

  pass_time(world, monster);
  make_move(world, monster);
  run_consequences(world);
  if (monster.gone) return;
  const bool struck = self.fight.last_struck_out == world.now;
  self.timing.ready_at = world.now + (struck ? round : std::min(pace, round));
  if (struck || victim_in_reach(world, monster) != nullptr)
    return schedule(world, monster, world.now + round);
  if (is_restless(world, monster)) schedule(world, monster, world.now + pace);
}

}  // namespace riffle::world
