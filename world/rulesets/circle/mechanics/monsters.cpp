#include "world/rulesets/circle/mechanics/monsters.hpp"

#include <deque>

#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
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
  Boxed<Grudges>& grudges = monster.creature->mind.grudges;
  Thing* quarry = grudges ? world.things.find(grudges->hunted) : nullptr;
  if (quarry == nullptr) return;
  if (!are_together(monster, *quarry)) {
    const std::optional<Way> way =
        is_circle(quarry->place()) ? first_step(world, monster.place(), quarry->place()) : std::nullopt;
    if (way) perform(world, Go{monster, *way});
    if (!way) grudges->hunted = {};
  }
  if (!check_attack(world, monster, *quarry)) strike(world, monster, *quarry);
}

void scavenge(World& world, Thing& monster) {
  constexpr int kTurnsBetweenFinds = 11;
  if (!has_flag(monster, MonsterFlag::scavenger) || roll(monster.place(), 1, kTurnsBetweenFinds) != 1) return;
  const std::vector<Thing*> finds = only(items_in(monster.place()), [&](const Thing& thing) {
    return thing.item && thing.is_portable() && cost_of(thing) > 1 && sees(monster, thing);
  });
  if (!finds.empty())
    perform(world, Take{monster, **std::ranges::max_element(
                                     finds, {}, [](const Thing* find) { return cost_of(*find); })});
}

void wander(World& world, Thing& monster) {
  constexpr int kChoices = 19;
  if (has_flag(monster, MonsterFlag::sentinel) || position_of(monster) != Position::standing ||
      leader_of(world, monster) != nullptr)
    return;
  const Place from = monster.place();
  const auto side = static_cast<std::size_t>(from.level->ai_rng.below(kChoices));
  const std::optional<Way> way =
      side < kExitNames.size() ? way_named(from, kExitNames.at(side)) : std::nullopt;
  if (!way || !is_open(from, *way)) return;
  const Place to = beyond(world, from, *way);
  if (is_circle(to) && room_of(to)->monsters &&
      (to.level == from.level || !has_flag(monster, MonsterFlag::stay_zone)))
    perform(world, Go{monster, *way});
}

bool is_hostile_to(const Thing& monster, const Thing& player) {
  using enum MonsterFlag;
  if (has_flag(monster, helper) || (has_flag(monster, wimpy) && is_awake(player))) return false;
  const std::string_view alignment = alignment_of(player);
  return has_flag(monster, aggressive) || has_flag(monster, alignment == "good"   ? hates_good
                                                            : alignment == "evil" ? hates_evil
                                                                                  : hates_neutral);
}

bool has_grudge_against(const Thing& monster, const Thing& player) {
  const Boxed<Grudges>& grudges = monster.creature->mind.grudges;
  return grudges && std::ranges::count(grudges->attackers, player.id) > 0;
}

void pick_a_fight(World& world, Thing& monster) {
  using enum MonsterFlag;
  const bool may_have_cause =
      monster.creature->mind.grudges ||
      monster.monster->circle->flags.has_any_of({aggressive, hates_evil, hates_good, hates_neutral, helper});
  if (!may_have_cause || is_charmed(monster)) return;
  for (Thing* other : people_in(monster.place())) {
    Thing* victim = other->is_player()                               ? other
                    : has_flag(monster, helper) && other != &monster ? foe_of(world, *other)
                                                                     : nullptr;
    if (victim == nullptr || !victim->is_player() || check_attack(world, monster, *victim)) continue;
    if (other->monster) {
      show(world, {"$n comes to the aid of $t!", monster.id, other->id});
    } else if (!sees(monster, *victim) ||
               (!is_hostile_to(monster, *victim) && !has_grudge_against(monster, *victim))) {
      continue;
    } else if (has_grudge_against(monster, *victim)) {
      show(world, {"$n has not forgotten $t!", monster.id, victim->id});
    }
    return strike(world, monster, *victim);
  }
}

void test_loyalty(World& world, Thing& pet) {
  Thing* master = is_charmed(pet) ? leader_of(world, pet) : nullptr;
  if (master == nullptr || !are_together(pet, *master) ||
      std::ssize(pets_of(*master)) <= evaluate_for(world, rules_in(world).most_charmed, *master))
    return;
  show(world, {"$n will not share $t with so many others.", pet.id, master->id});
  release(world, pet);
}

bool is_idle(const World& world, const Thing& monster) {
  return is_about(monster) && is_circle(monster.place()) && foe_of(world, monster) == nullptr &&
         is_awake(monster) && !is_helpless(monster);
}

}  // namespace

void stir_monsters(World& world, Level& level) {
  for (Thing* monster :
       level.things.all_that([](const Thing& thing) { return thing.monster && thing.monster->circle; })) {
    for (const auto step : {hunt, scavenge, wander, pick_a_fight, test_loyalty}) {
      if (is_idle(world, *monster)) as_one_chain(world, [&] { step(world, *monster); });
    }
  }
}

void bear_grudge(Thing& monster, const Thing& attacker) {
  if (has_flag(monster, MonsterFlag::memory) && attacker.is_player() &&
      !has_grudge_against(monster, attacker))
    monster.creature->mind.grudges.fill().attackers.push_back(attacker.id);
}

void forgive(Thing& monster, const Thing& attacker) {
  if (Boxed<Grudges>& grudges = monster.creature->mind.grudges) std::erase(grudges->attackers, attacker.id);
}

void charm(World& world, Thing& creature, const Thing& master, std::optional<int> hours) {
  bring_affect(world, creature, {.condition = "charm_person", .hours = hours, .affects = {Affect::charmed}});
  world.ledger.edit_body(creature).leader = master.id;
  world.emit(FollowingBegan{creature.id, master.id});
}

void release(World& world, Thing& follower) {
  cure_affect(world, follower, Affect::charmed);
  if (leader_of(world, follower) != nullptr) stop_following(world, follower);
}

std::vector<Thing*> pets_of(const Thing& master) {
  return only(people_in(master.place()),
              [&](const Thing& other) { return body_of(other).leader == master.id && is_charmed(other); });
}

std::optional<Way> first_step(const World& world, Place from, Place to) {
  constexpr std::size_t kMostRoomsSearched = 3000;
  std::set<Vnum> seen{vnum_of(from)};
  std::deque<std::pair<Place, std::optional<Way>>> frontier{{from, std::nullopt}};
  for (; !frontier.empty() && seen.size() < kMostRoomsSearched; frontier.pop_front()) {
    const auto [room, first] = frontier.front();
    for (const Way& way : room.level->ways_from(room.spot)) {
      count_work(cost::kName);
      const Place next = beyond(world, room, way);
      if (!is_circle(next) || !room_of(next)->track || !seen.insert(vnum_of(next)).second) continue;
      if (next == to) return first.value_or(way);
      frontier.emplace_back(next, first.value_or(way));
    }
  }
  return std::nullopt;
}

}  // namespace riffle::world::circle
