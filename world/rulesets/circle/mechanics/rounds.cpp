#include "world/rulesets/circle/mechanics/rounds.hpp"

#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/traffic.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

void bring_in_the_group(World& world, const Thing& fighter, Thing& foe) {
  if (!fighter.is_player() || group_of(fighter) == GroupId{}) return;
  for (Thing* other : members_with(world, fighter)) {
    const bool joins = has_toggle(*other, "autoassist") && are_together(*other, foe) &&
                       position_of(*other) == Position::standing && sees(*other, foe);
    if (joins) strike(world, *other, foe);
  }
}

/// A monster that has been bashed, or has used a skill, loses blows by it.
bool loses_this_blow(const World& world, Thing& monster) {
  Creature& self = *monster.creature;
  if (!monster.place().level->takes_turns()) return self.fight.reels_until > world.now;
  return std::exchange(self.timing.turns_owed, std::max(self.timing.turns_owed - 1, 0)) > 0;
}

void fight_on(World& world, Thing& fighter) {
  Thing* foe = foe_of(world, fighter);
  if (foe == nullptr || !are_together(fighter, *foe) || is_peaceful(fighter.place()))
    return stop_fighting(world, fighter);
  if (is_helpless(fighter) || (fighter.monster && loses_this_blow(world, fighter))) return;
  if (fighter.monster) set_posture(world, fighter, Posture::standing);
  if (position_of(fighter) < Position::fighting)
    return say_to(
        world, fighter,
        worded<"circle.fight.on_the_ground", "You cannot fight from the ground. To get up: {!stand}">());
  if (const Objection objection = check_attack(world, fighter, *foe)) {
    say_to(world, fighter, objection->why);
    return stop_fighting(world, fighter);
  }

  bring_in_the_group(world, fighter, *foe);
  if (!are_together(fighter, *foe) || !can_strike_from_here(fighter, *foe)) return;
  const Objection refusal = strike(world, fighter, *foe);
  if (refusal && are_together(fighter, *foe) && !was_already_told(refusal->why))
    say_to(world, fighter, refusal->why);
}

/// Returns whether it goes on.
bool whirl(World& world, Thing& whirler) {
  constexpr int kMostBlows = 4;
  const SpellDef* skill = skill_with_id(world, "whirlwind");
  if (skill == nullptr || !is_about(whirler) || !is_circle(whirler.place()) ||
      position_of(whirler) < Position::fighting)
    return false;
  for (int blows = roll(whirler.place(), 1, kMostBlows); blows > 0 && is_about(whirler); --blows) {
    const std::vector<Thing*> near = only(monsters_in(whirler.place()), [&](const Thing& other) {
      return !check_attack(world, whirler, other) && can_strike_from_here(whirler, other);
    });
    if (near.empty()) return false;
    strike(world, whirler, *whirler.place().level->combat_rng.pick(near));
  }
  return is_about(whirler) && succeeds(world, whirler, *skill, nullptr);
}

void forget_ended_fights(World& world) {
  std::erase_if(world.fighters, [&](ThingId id) {
    const Thing* fighter = world.things.find(id);
    if (fighter == nullptr) return true;
    Fight& fight = fighter->creature->fight;
    fight.is_engaged &= fight.foe != ThingId{} && is_circle(fighter->place());
    return !fight.is_engaged;
  });
  std::erase_if(pulses_of(world).whirling, [&](ThingId id) {
    const Thing* whirler = world.things.find(id);
    return whirler == nullptr || !is_circle(whirler->place());
  });
}

void take_turn_in_round(World& world, Thing& fighter) {
  if (fighter.creature->fight.is_engaged) as_one_chain(world, [&] { fight_on(world, fighter); });
}

void whirl_in_round(World& world, Thing& whirler) {
  as_one_chain(world, [&] {
    if (!whirl(world, whirler)) std::erase(pulses_of(world).whirling, whirler.id);
  });
}

bool fights_by_the_clock(const Thing& creature) {
  return is_circle(creature.place()) && !creature.place().level->takes_turns();
}

/// Those who have a round at that tick. A crowd's blows are so much work that its round may take many ticks,
/// so those in a crowd come last.
std::vector<Thing*> line_up(const World& world, const std::vector<ThingId>& ids, Tick due) {
  std::vector<Thing*> creatures;
  for (const ThingId id : ids) {
    Thing* creature = world.things.find(id);
    if (creature != nullptr && fights_by_the_clock(*creature) &&
        due.count % round_in(*creature->place().level).count == 0)
      creatures.push_back(creature);
  }
  std::ranges::stable_partition(creatures,
                                [](const Thing* creature) { return !is_crowded(creature->place()); });
  return creatures;
}

/// The last to have joined a fight goes first.
std::vector<ThingId> fighters_in_order(const World& world) {
  return {world.fighters.rbegin(), world.fighters.rend()};
}

/// The player on whose side the creature is, or null.
const Thing* player_behind(const World& world, const Thing* creature) {
  if (creature == nullptr || creature->is_player()) return creature;
  const Thing* leader = leader_of(world, *creature);
  return leader != nullptr && leader->is_player() ? leader : nullptr;
}

/// Nobody is struck while they think: a blow at a player comes only in a turn of that player's.
bool goes_by_turns_of(const World& world, const Thing& fighter, const Thing& player) {
  const Thing* foe = foe_of(world, fighter);
  const Thing* own_side = player_behind(world, &fighter);
  const Thing* other_side = player_behind(world, foe);
  if (own_side != nullptr) return own_side == &player;
  return other_side == nullptr || other_side == &player;
}

}  // namespace

std::optional<Tick> next_round(const World& world) {
  std::optional<Tick> next;
  for (const std::vector<ThingId>* ids : {&world.fighters, &pulses_of(world).whirling}) {
    for (const ThingId id : *ids) {
      const Thing* creature = world.things.find(id);
      const Level* level = creature != nullptr ? creature->place().level : nullptr;
      if (level != nullptr && level->takes_turns()) continue;
      // One who is gone is cleared away at a round.
      const Tick due = next_multiple(world.now, level != nullptr ? round_in(*level) : kRound);
      next = std::min(next.value_or(due), due);
    }
  }
  return next;
}

void fight_round(World& world, Tick due) {
  if (world.storage_stalled) return;
  forget_ended_fights(world);
  do_for_each(world, line_up(world, fighters_in_order(world), due), [](World& later, Thing& fighter) {
    if (fights_by_the_clock(fighter)) take_turn_in_round(later, fighter);
  });
  do_for_each(world, line_up(world, pulses_of(world).whirling, due), [](World& later, Thing& whirler) {
    if (fights_by_the_clock(whirler)) whirl_in_round(later, whirler);
  });
}

void fight_round_of(World& world, const Thing& player) {
  const std::vector<ThingId> have_struck = std::exchange(pulses_of(world).struck_this_turn, {});
  if (world.storage_stalled) return;
  forget_ended_fights(world);
  const Level* level = player.place().level;
  const auto run_for_those_due = [&](const std::vector<ThingId>& ids, Routine routine) {
    for (const ThingId id : ids) {
      Thing* creature = world.things.find(id);
      if (creature != nullptr && is_circle(creature->place()) && creature->place().level == level &&
          std::ranges::count(have_struck, id) == 0 && goes_by_turns_of(world, *creature, player))
        routine(world, *creature);
    }
  };
  run_for_those_due(fighters_in_order(world), take_turn_in_round);
  run_for_those_due(std::vector{pulses_of(world).whirling}, whirl_in_round);
  pulses_of(world).struck_this_turn.clear();
}

}  // namespace riffle::world::circle
