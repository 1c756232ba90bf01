#include "world/rulesets/circle/mechanics/monsters.hpp"

#include <deque>

#include "world/engine/ai/footwork.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

void hunt(World& world, Thing& monster) {
  Grudges* grudges = monster.creature->mind.extensions.find<Grudges>();
  Thing* quarry = grudges != nullptr ? world.things.find(grudges->hunted) : nullptr;
  if (quarry == nullptr) return;
  if (!are_together(monster, *quarry)) {
    const std::optional<Way> way =
        is_circle(quarry->place()) ? first_step(world, monster.place(), quarry->place()) : std::nullopt;
    if (!way) grudges->hunted = {};
    if (way) perform(world, Go{monster, *way});
  }
  set_upon(world, monster, *quarry);
}

void scavenge(World& world, Thing& monster) {
  constexpr int kTurnsBetweenFinds = 11;
  if (!has_flag(monster, MonsterFlag::scavenger) || keeps_items(monster.place()) ||
      roll(monster.place(), 1, kTurnsBetweenFinds) != 1)
    return;
  const std::vector<Thing*> finds = only(items_in(monster.place()), [&](const Thing& thing) {
    return thing.place() == monster.place() && thing.item && thing.is_portable() && cost_of(thing) > 1 &&
           sees(monster, thing);
  });
  if (!finds.empty())
    perform(world, Take{monster, **std::ranges::max_element(
                                     finds, {}, [](const Thing* find) { return cost_of(*find); })});
}

void roam(World& world, Thing& monster) {
  constexpr int kChoices = 19;
  if (has_flag(monster, MonsterFlag::sentinel) || position_of(monster) != Position::standing ||
      leader_of(world, monster) != nullptr)
    return;
  const Place from = monster.place();
  if (from.level->grid() != nullptr) return static_cast<void>(wander(world, monster));
  const auto side = static_cast<std::size_t>(from.level->ai_rng.below(kChoices));
  const std::optional<Way> way =
      side < kExitNames.size() ? way_named(from, kExitNames.at(side)) : std::nullopt;
  if (!way || !is_open(from, *way)) return;
  const Place to = beyond(world, from, *way);
  if (!is_circle(to) || room_of(to) == nullptr || !room_of(to)->monsters) return;
  if (to.level == from.level || !has_flag(monster, MonsterFlag::stay_zone)) perform(world, Go{monster, *way});
}

bool is_hostile_to(const Thing& monster, const Thing& player) {
  using enum MonsterFlag;
  if (has_flag(monster, helper) || (has_flag(monster, wimpy) && is_awake(player))) return false;
  const std::string_view alignment = alignment_of(player);
  return has_flag(monster, aggressive) || (alignment == "good" && has_flag(monster, hates_good)) ||
         (alignment == "evil" && has_flag(monster, hates_evil)) ||
         (alignment == "neutral" && has_flag(monster, hates_neutral));
}

bool has_grudge_against(const Thing& monster, const Thing& player) {
  return std::ranges::count(monster.creature->mind.extensions.get<Grudges>().attackers, player.id) > 0;
}

void pick_a_fight(World& world, Thing& monster) {
  using enum MonsterFlag;
  const bool may_have_cause = monster.creature->mind.extensions.find<Grudges>() != nullptr ||
                              monster.monster->extensions.get<MonsterFacts>().flags.has_any_of(
                                  {aggressive, hates_evil, hates_good, hates_neutral, helper});
  if (!may_have_cause || is_charmed(monster)) return;
  for (Thing* other : people_in(monster.place())) {
    count_work(cost::kLookup);
    const bool would_help = other->monster && other != &monster && has_flag(monster, helper);
    Thing* victim = would_help ? foe_of(world, *other) : other;
    if (victim == nullptr || !victim->is_player() || check_attack(world, monster, *victim)) continue;
    // Nobody is set upon while they think.
    if (monster.place().level->takes_turns() && victim->id != monster.creature->mind.quarry) continue;
    if (other->monster) {
      show(world, {narration<"circle.monster.helps", "{Actor} comes to the aid of {target}!">, monster.id,
                   other->id});
    } else if (!sees(monster, *victim) ||
               (!is_hostile_to(monster, *victim) && !has_grudge_against(monster, *victim))) {
      continue;
    } else if (has_grudge_against(monster, *victim)) {
      show(world, {narration<"circle.monster.remembers", "{Actor} has not forgotten {target}!">, monster.id,
                   victim->id});
    }
    return set_upon(world, monster, *victim);
  }
}

void test_loyalty(World& world, Thing& pet) {
  Thing* master = is_charmed(pet) ? leader_of(world, pet) : nullptr;
  if (master == nullptr || !are_together(pet, *master) ||
      std::ssize(pets_of(*master)) <= evaluate_for(world, rules_in(world).most_charmed, *master))
    return;
  show(world, {narration<"circle.pets.jealous", "{Actor} will not share {target} with so many others.">,
               pet.id, master->id});
  release(world, pet);
}

bool is_idle(const World& world, const Thing& monster) {
  return is_about(monster) && is_circle(monster.place()) && foe_of(world, monster) == nullptr &&
         is_awake(monster) && !is_helpless(monster);
}

void stir_monster(World& world, Thing& monster) {
  if (!is_idle(world, monster) || steering_of(monster) == Steering::ruleset) return;
  for (const auto step : {hunt, scavenge, roam, pick_a_fight, test_loyalty}) {
    // Where one with the common keys walks is for those to say.
    const bool is_its_to_take =
        step != roam || (is_about(monster) && steering_of(monster) == Steering::pulses);
    if (is_its_to_take && is_idle(world, monster)) as_one_chain(world, [&] { step(world, monster); });
  }
}

}  // namespace

void set_upon(World& world, Thing& monster, Thing& victim) {
  if (check_attack(world, monster, victim)) return;
  if (can_strike_from_here(monster, victim)) {
    strike(world, monster, victim);
  } else {
    start_fighting(world, monster, victim);
  }
}

Steering steering_of(const Thing& monster) {
  const MonsterDef& def = *monster.monster;
  const bool has_common_keys = def.behavior != Behavior::still || def.hostile || def.picks_up ||
                               !def.patrol.empty() || !def.spells.empty();
  if (def.ruleset == nullptr || has_common_keys) return Steering::behavior;
  const Level& level = *monster.place().level;
  return level.grid() != nullptr || level.takes_turns() ? Steering::ruleset : Steering::pulses;
}

void set_going(World& world, Thing& monster) {
  if (monster.place().level->is_running() && steering_of(monster) != Steering::pulses)
    schedule(world, monster, world.now + std::min(pace_of(monster), kRound));
}

void move_by_flags(World& world, Thing& monster) {
  constexpr int kMovesBetweenWhims = 4;
  if (!is_awake(monster)) return;
  const ActionUnderWay under_way{world};
  if (const Thing* foe = foe_of(world, monster)) {
    if (are_together(monster, *foe) && !can_strike_from_here(monster, *foe))
      step_toward(world, monster, foe->place());
    return;
  }
  const Thing* leader = leader_of(world, monster);
  const bool is_left_behind = leader != nullptr && leader->place().level == monster.place().level &&
                              !are_adjacent(monster.place(), leader->place());
  if (is_left_behind && step_toward(world, monster, leader->place())) return;

  for (const auto step : {hunt, pick_a_fight, test_loyalty}) {
    if (is_idle(world, monster)) step(world, monster);
  }
  if (!is_idle(world, monster) || monster.place().level->ai_rng.below(kMovesBetweenWhims) != 0) return;
  for (const auto step : {scavenge, roam}) {
    if (is_idle(world, monster)) step(world, monster);
  }
}

void stir_monsters(World& world, Level& level) {
  if (level.takes_turns()) return;
  do_for_each(world, level.things.all_that([](const Thing& thing) { return thing.monster != nullptr; }),
              stir_monster);
}

void bear_grudge(Thing& monster, const Thing& attacker) {
  if (has_flag(monster, MonsterFlag::memory) && attacker.is_player() &&
      !has_grudge_against(monster, attacker))
    monster.creature->mind.extensions.fill<Grudges>().attackers.push_back(attacker.id);
}

void forgive(Thing& monster, const Thing& attacker) {
  if (Grudges* grudges = monster.creature->mind.extensions.find<Grudges>())
    std::erase(grudges->attackers, attacker.id);
}

void charm(World& world, Thing& creature, const Thing& master, std::optional<int> hours) {
  bring_affect(world, creature, {.condition = "charm_person", .hours = hours, .affects = {Affect::charmed}});
  set_leader(world, creature, master.id);
  world.emit(FollowingBegan{creature.id, master.id});
  set_going(world, creature);
}

void release(World& world, Thing& follower) {
  cure_affect(world, follower, Affect::charmed);
  if (leader_of(world, follower) != nullptr) stop_following(world, follower);
}

std::vector<Thing*> pets_of(const Thing& master) {
  const Place here = master.place();
  const std::vector<Thing*> near =
      here.level->grid() != nullptr ? things_around(here, kFightingRange) : people_in(here);
  return only(near, [&](const Thing& other) {
    return other.creature && body_of(other).leader == master.id && is_charmed(other);
  });
}

std::vector<Thing*> pets_anywhere(const World& world, const Thing& master) {
  return only(followers_anywhere(world, master),
              [](const Thing& thing) { return thing.monster && is_about(thing) && is_charmed(thing); });
}

std::optional<Way> first_step(const World& world, Place from, Place to) {
  constexpr std::size_t kMostRoomsSearched = 3000;
  const auto leaves_a_trail = [](Place place) {
    const std::optional<MazeDef>& maze = place.level->zone->maze;
    if (maze && !maze->track && !is_all_written(*place.level->zone)) return false;
    return room_of(place) == nullptr || room_of(place)->track;
  };
  std::set<std::pair<const Level*, Spot>> seen{{from.level, from.spot}};
  std::deque<std::pair<Place, std::optional<Way>>> frontier{{from, std::nullopt}};
  for (; !frontier.empty() && seen.size() < kMostRoomsSearched; frontier.pop_front()) {
    const auto [room, first] = frontier.front();
    for (const Way& way : room.level->ways_from(room.spot)) {
      count_work(cost::kName);
      const Place next = beyond(world, room, way);
      if (!is_circle(next) || !leaves_a_trail(next) || !seen.emplace(next.level, next.spot).second) continue;
      if (next == to) return first.value_or(way);
      frontier.emplace_back(next, first.value_or(way));
    }
  }
  return std::nullopt;
}

}  // namespace riffle::world::circle
