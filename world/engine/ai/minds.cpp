#include "world/engine/ai/minds.hpp"

#include <algorithm>

#include "world/engine/ai/footwork.hpp"
#include "world/engine/ai/patrolling.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/resting.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/rules/walking.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {
namespace {

constexpr int kMonsterSight = 7;

bool is_hero(const Thing& thing) { return thing.monster && thing.monster->behavior == Behavior::hero; }

std::vector<Thing*> creatures_around(const Thing& monster, int radius) {
  return only(things_around(monster.place(), radius),
              [&](const Thing& thing) { return thing.creature && &thing != &monster; });
}

/// Monsters fight players and whoever is on their side, never each other. On a `turns` grid, the only player
/// whom one may harm is the one whose turn it answers.
bool is_prey(const World& world, const Thing& monster, const Thing& other) {
  const Creature& self = *monster.creature;
  if (other.place().level != monster.place().level ||
      (other.monster && other.monster->invulnerable && !monster.monster->seizes))
    return false;
  if (is_beyond_harm(world, other) || is_unseen_staff(other, monster)) return false;
  if (is_unseen_by(other, monster) && other.id != self.fight.foe && !monster.monster->relentless)
    return false;
  if (is_in_cover_from(other, monster) && !monster.monster->relentless) return false;
  if (is_hero(monster))
    return other.monster && other.monster->hostile && other.creature->body->leader == ThingId{};
  if (self.body->leader != ThingId{} && other.id != self.fight.foe) return false;
  if (!monster.monster->hostile && other.id != self.fight.foe) return false;
  if (is_hero(other)) return true;
  const ThingId side = other.is_player() ? other.id : other.creature->body->leader;
  return monster.place().level->takes_turns() ? side == self.mind.quarry && side != ThingId{}
                                              : world.things.find(side) != nullptr;
}

bool can_notice(const Thing& monster, const Thing& other) {
  if (monster.place().level->grid() == nullptr) return monster.place() == other.place();
  return monster.monster->relentless || share_chamber(monster.place(), other.place()) ||
         has_line_of_fire(monster, other, kMonsterSight);
}

/// The one that it is after: its foe while that is near, else the nearest that it notices.
Thing* choose_prey(const World& world, const Thing& monster) {
  const Level& level = *monster.place().level;
  Thing* foe = world.things.find(monster.creature->fight.foe);
  if (foe != nullptr && is_prey(world, monster, *foe) &&
      distance(monster.place(), foe->place()) <= kQuarryRange)
    return foe;
  if (!monster.monster->hostile && !is_hero(monster)) return nullptr;
  std::vector<Thing*> candidates;
  if (!level.takes_turns()) {
    candidates = creatures_around(monster, kQuarryRange);
  } else if (Thing* quarry = world.things.find(monster.creature->mind.quarry)) {
    candidates.push_back(quarry);
  }
  std::erase_if(candidates, [&](const Thing* other) {
    return !is_prey(world, monster, *other) || !can_notice(monster, *other);
  });
  return candidates.empty() ? nullptr : std::ranges::min(candidates, {}, [&](const Thing* other) {
    return distance(monster.place(), other->place());
  });
}

bool is_sated(const Thing& monster) {
  const Creature& self = *monster.creature;
  return monster.monster->behavior == Behavior::flit && self.mind.moves <= monster.monster->hunger &&
         self.fight.foe == ThingId{};
}

bool try_spell(World& world, Thing& monster, Thing& prey) {
  Rng& ai_rng = monster.place().level->ai_rng;
  if (monster.monster->spells.empty() || !ai_rng.happens(percent(40))) return false;
  const auto spells = known_spells(world, monster);
  if (spells.empty()) return false;
  const auto& spell = ai_rng.pick(spells);
  if (cooldown_left(monster, *spell).count > 0) return false;
  if (spell->range == 0 && monster.creature->body->health == max_health(monster)) return false;
  const StayNumber stay = monster.creature->stay;
  const bool was_cast = spend_move_on(world, Cast{monster, spell, spell->range > 0 ? &prey : nullptr});
  // A hook that refuses it may also have done away with either of the two.
  return was_cast || monster.gone || prey.gone || monster.creature->stay != stay;
}

bool is_afraid(const Thing& monster) {
  return body_of(monster).health < monster.monster->flee_below.of(max_health(monster)) ||
         condition_with(monster, &ConditionDef::afraid) != nullptr;
}

bool try_fleeing(World& world, Thing& monster, const Thing& threat) {
  if (!is_afraid(monster)) return false;
  const auto way = can_notice(monster, threat) ? way_away_from(world, monster, &threat) : std::nullopt;
  return way && spend_move_on(world, Go{monster, *way, true});
}

/// Not at every move, or nobody could ever catch it.
bool try_keeping_distance(World& world, Thing& monster, const Thing& foe) {
  Level& level = *monster.place().level;
  if (level.grid() == nullptr || distance(monster.place(), foe.place()) >= monster.monster->keeps_distance ||
      !level.ai_rng.happens(percent(50)))
    return false;
  const auto way = way_away_from(world, monster, &foe);
  return way && spend_move_on(world, Go{monster, *way});
}

bool attack(World& world, Thing& monster, Thing& victim) {
  if (!monster.monster->seizes || !victim.monster || victim.creature->body->leader == ThingId{})
    return spend_move_on(world, Strike{monster, victim});
  world.emit(Seized{monster.id, victim.id});
  // It is told while the two are still side by side.
  narrate_news(world);
  send_home(world, victim);
  return true;
}

bool try_scavenging(World& world, Thing& monster) {
  if (!monster.monster->picks_up || keeps_items(monster.place())) return false;
  // Coins would lose their owner in a purse, so a monster leaves the ones that a player put down.
  Thing* find = monster.place().level->things.first_at(monster.place().spot, [](const Thing& thing) {
    return thing.is_portable() && !thing.is_hidden() &&
           (thing.item || (!thing.claim() && thing.state->origin.empty()));
  });
  return find != nullptr && spend_move_on(world, Take{monster, *find});
}

void leave_by_gate(World& world, Thing& monster) {
  const std::span<const Spot> gates = monster.place().level->layout->gates();
  if (!monster.monster->leaves || std::ranges::find(gates, monster.place().spot) == gates.end()) return;
  remove_from_play(world, monster, Removed::By::gate);
}

void follow_leader(World& world, Thing& monster, const Thing& leader) {
  if (leader.place().level == monster.place().level && !are_adjacent(monster.place(), leader.place()))
    step_toward(world, monster, leader.place());
}

void pursue_goal(World& world, Thing& hero) {
  Level& level = *hero.place().level;
  const auto goal = goal_spot(world, level);
  if (!goal) return static_cast<void>(wander(world, hero));
  if (hero.place().spot != *goal) stumble_toward(world, hero, *goal);
  world.emit(GoalPursued{hero.id});
}

void pass_the_time(World& world, Thing& monster) {
  const Behavior behavior = monster.monster->behavior;
  if (monster.creature->timing.is_resting) return static_cast<void>(rest_once(world, monster));
  if (try_scavenging(world, monster) || monster.gone) return;
  if (!monster.monster->patrol.empty()) return patrol(world, monster);
  if (behavior != Behavior::wander && behavior != Behavior::flit) return;
  if (wander(world, monster) && !monster.gone) leave_by_gate(world, monster);
}

}  // namespace

Thing* victim_in_reach(const World& world, const Thing& monster) {
  const Creature& self = *monster.creature;
  if (is_peaceful(monster.place()) || is_sated(monster)) return nullptr;
  if (!monster.monster->hostile && !is_hero(monster) && self.fight.foe == ThingId{}) return nullptr;
  std::vector<Thing*> near =
      creatures_around(monster, monster.monster->reach + MonsterDef::kWidestSprite - 1);
  std::erase_if(near, [&](const Thing* other) {
    return !is_in_reach(monster, *other) || !is_prey(world, monster, *other);
  });
  const auto priority = [&](const Thing* other) {
    return std::tuple{monster.monster->seizes && other->monster, other->id == self.fight.foe,
                      other->is_player()};
  };
  return near.empty() ? nullptr : std::ranges::max(near, {}, priority);
}

bool is_restless(const World& world, const Thing& monster) {
  if (mechanics_of(monster).steering_of(monster) == Steering::ruleset) return true;
  const MonsterDef& def = *monster.monster;
  const bool moves =
      def.behavior == Behavior::wander || def.behavior == Behavior::flit || def.behavior == Behavior::hero;
  return moves || !def.patrol.empty() || def.picks_up || monster.creature->timing.is_resting ||
         monster.creature->body->leader != ThingId{} ||
         (def.hostile && monster.place().level->grid() != nullptr) || choose_prey(world, monster) != nullptr;
}

void make_move(World& world, Thing& monster) {
  Creature& self = *monster.creature;
  if (is_helpless(monster)) return;
  if (const Mechanics& mechanics = mechanics_of(monster); mechanics.steering_of(monster) == Steering::ruleset)
    return mechanics.make_move(world, monster);
  ++self.mind.moves;
  Thing* prey = is_sated(monster) || is_peaceful(monster.place()) ? nullptr : choose_prey(world, monster);
  if (prey == nullptr && !self.fight.is_engaged) self.fight.foe = {};
  if (prey != nullptr && (try_fleeing(world, monster, *prey) || try_spell(world, monster, *prey) ||
                          try_keeping_distance(world, monster, *prey)))
    return;
  if (Thing* victim = victim_in_reach(world, monster); victim != nullptr && attack(world, monster, *victim))
    return;
  if (prey != nullptr && spend_move_on(world, Strike{monster, *prey})) return;

  if (const Thing* leader = world.things.find(self.body->leader))
    return follow_leader(world, monster, *leader);
  if (is_hero(monster)) return pursue_goal(world, monster);
  const Behavior behavior = monster.monster->behavior;
  const bool provoked = prey != nullptr && prey->id == self.fight.foe && behavior == Behavior::wander &&
                        prey->is_player() && monster.place().level->grid() != nullptr;
  if (prey != nullptr && !is_afraid(monster) &&
      (behavior == Behavior::hunt || behavior == Behavior::flit || provoked)) {
    if (!self.fight.is_engaged) self.fight.foe = prey->id;
    step_toward(world, monster, prey->place());
  } else {
    pass_the_time(world, monster);
  }
}

}  // namespace riffle::world
