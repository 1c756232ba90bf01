#include "world/rulesets/circle/mechanics/fighting.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/shops.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

Attack attack_of(const Thing& creature, const Thing* weapon) {
  if (weapon == nullptr)
    return creature.monster && creature.monster->circle ? creature.monster->circle->attack : Attack::hit;
  const int number = weapon->is_a(ItemType::weapon) ? weapon->values()[3] : 0;
  return number >= 0 && number < std::ssize(names_of(Attack{})) ? static_cast<Attack>(number) : Attack::hit;
}

/// Null if what it wields is none.
const Thing* weapon_of(const Thing& creature) {
  const Thing* wielded = worn_in(creature, Slot::weapon);
  return wielded != nullptr && (wielded->is_a(ItemType::weapon) || wielded->item->damage) ? wielded : nullptr;
}

std::int64_t blow_of(const World& world, const Thing& creature, const Thing* weapon) {
  Rng& combat_rng = creature.place().level->combat_rng;
  if (weapon != nullptr)
    return (weapon->item->circle ? dice_of(weapon->values()) : *weapon->item->damage).roll(combat_rng);
  return creature.monster ? creature.monster->damage.roll(combat_rng)
                          : evaluate_for(world, rules_in(world).bare_hands, creature);
}

void tell_of_state(World& world, Thing& victim, int lost) {
  constexpr std::array<std::string_view, 3> kFalls{"$n $(are|is) dying, and will not last without help.",
                                                   "$n $(are|is) struck down, and slowly bleeding.",
                                                   "$n $(are|is) stunned."};
  const int quarter = max_health(victim) / 4;
  if (is_down(victim))
    return show(world, {kFalls.at(static_cast<std::size_t>(position_of(victim)) - 1), victim.id});
  if (lost > quarter) say_to(world, victim, {"That was a heavy blow!", Color::bright_red});
  if (lost > 0 && body_of(victim).health < quarter)
    say_to(world, victim, {"You are losing a lot of blood.", Color::red});
}

bool wants_to_flee(const Thing& victim) {
  const int health = body_of(victim).health;
  if (victim.monster) return has_flag(victim, MonsterFlag::wimpy) && health < max_health(victim) / 4;
  return health < preferences_of(victim).wimpy || !connection_of(victim).is_up;
}

void engage(World& world, Thing& attacker, Thing& victim) {
  if (!is_down(attacker)) start_fighting(world, attacker, victim);
  if (!is_down(victim) && foe_of(world, victim) == nullptr) {
    start_fighting(world, victim, attacker);
    bear_grudge(victim, attacker);
  }
  if (leader_of(world, victim) == &attacker) release(world, victim);
  come_into_view(world, attacker);
  jolt(world, attacker, Jolt::attacking);
}

void die(World& world, Thing& victim, Thing* killer) {
  if (victim.is_player())
    change_experience(world, victim, -evaluate_for(world, rules_in(world).death_loss, victim));
  slay(world, victim, killer);
  if (killer != nullptr && killer != &victim && is_about(*killer)) reward_kill(world, *killer, victim);
}

/// Returns whether the victim lives.
bool lose_health(World& world, Thing& victim, int amount, Thing* by) {
  if (body_of(victim).health - amount <= rules_in(world).dies_at) {
    die(world, victim, by);
    return false;
  }
  hurt(world, victim, amount, by != &victim ? by : nullptr);
  tell_of_state(world, victim, amount);
  if (is_down(victim)) stop_fighting(world, victim);
  return true;
}

void bring_in_the_group(World& world, const Thing& fighter, Thing& foe) {
  if (!fighter.is_player() || group_of(fighter) == GroupId{}) return;
  for (Thing* other : members_with(world, fighter)) {
    const bool joins = has_toggle(*other, "autoassist") && are_together(*other, foe) &&
                       position_of(*other) == Position::standing && sees(*other, foe);
    if (joins && !check_attack(world, *other, foe)) strike(world, *other, foe);
  }
}

void take_turn(World& world, Thing& fighter) {
  Thing* foe = foe_of(world, fighter);
  if (foe == nullptr || !are_together(fighter, *foe) || is_peaceful(fighter.place()))
    return stop_fighting(world, fighter);
  if (is_helpless(fighter) || (fighter.monster && fighter.creature->timing.ready_at > world.now)) return;
  if (fighter.monster) set_posture(world, fighter, Posture::standing);
  if (position_of(fighter) < Position::fighting)
    return say_to(world, fighter, "You cannot fight from the ground. To get up: stand");
  bring_in_the_group(world, fighter, *foe);
  strike(world, fighter, *foe);
}

/// Returns whether it goes on.
bool whirl(World& world, Thing& whirler) {
  constexpr int kMostBlows = 4;
  const SpellDef* skill = skill_with_id(world, "whirlwind");
  if (skill == nullptr || !is_about(whirler) || !is_circle(whirler.place()) ||
      position_of(whirler) < Position::fighting)
    return false;
  for (int blows = roll(whirler.place(), 1, kMostBlows); blows > 0 && is_about(whirler); --blows) {
    const std::vector<Thing*> near = only(people_in(whirler.place()), [&](const Thing& other) {
      return other.monster && !check_attack(world, whirler, other);
    });
    if (near.empty()) return false;
    strike(world, whirler, *whirler.place().level->combat_rng.pick(near));
  }
  return is_about(whirler) && succeeds(world, whirler, *skill, nullptr);
}

}  // namespace

Objection check_attack(const World& world, const Thing& attacker, const Thing& victim) {
  if (!are_together(attacker, victim)) return no_longer_there();
  if (Objection objection = check_violence(world, attacker, victim)) return objection;
  if (has_flag(victim, MonsterFlag::no_kill) || is_protected_keeper(world, victim))
    return Refusal{fmt::format("You cannot bring yourself to harm {}.", definite(victim))};
  if (is_charmed(attacker) && leader_of(world, attacker) == &victim)
    return Refusal{"You are too fond of your master."};
  return std::nullopt;
}

void start_fighting(World& world, Thing& creature, const Thing& foe) {
  if (foe_of(world, creature) != nullptr || &creature == &foe) return;
  if (is_beyond_harm(world, foe) || freeze_on(world, creature) != nullptr) return;
  cure_affect(world, creature, Affect::sleeping);
  if (body_of(creature).posture != Posture::standing)
    world.ledger.edit_body(creature).posture = Posture::standing;
  creature.creature->fight.foe = foe.id;
  std::erase(world.circle.fighters, creature.id);
  world.circle.fighters.push_back(creature.id);
}

void stop_fighting(World& world, Thing& creature) {
  if (std::exchange(creature.creature->fight.foe, {}) == ThingId{}) return;
  count_work(cost::kGlance, world.circle.fighters.size());
  std::erase(world.circle.fighters, creature.id);
}

void part_from_foes(World& world, Thing& creature) {
  stop_fighting(world, creature);
  count_work(cost::kGlance, world.circle.fighters.size());
  for (const ThingId id : std::vector{world.circle.fighters}) {
    if (Thing* other = world.things.find(id); other != nullptr && other->creature->fight.foe == creature.id)
      stop_fighting(world, *other);
  }
}

Objection attack(World& world, Thing& attacker, Thing& victim) {
  if (Objection objection = check_attack(world, attacker, victim)) return objection;
  if (foe_of(world, attacker) != nullptr) return Refusal{"You have your hands full already."};
  const int edge = stat(attacker, stats::kDexterity) - stat(victim, stats::kDexterity);
  const bool is_outdrawn = is_awake(victim) && !check_attack(world, victim, attacker) &&
                           (edge < 0 || (edge == 0 && roll(attacker.place(), 0, 1) == 0));
  delay(world, attacker, kRound);
  if (is_outdrawn) {
    strike(world, victim, attacker);
  } else {
    strike(world, attacker, victim);
  }
  return std::nullopt;
}

void strike(World& world, Thing& attacker, Thing& victim, const SpellDef* skill) {
  if (Thing* foe = foe_of(world, attacker))
    fire_by_chance(world, attacker, TriggerType::fight, {.actor = foe});
  if (!are_together(attacker, victim)) return;

  const RulesDef& rules = world.defs->rules.own;
  const Thing* weapon = weapon_of(attacker);
  int amount = 0;
  if (!rules.hit || evaluate_for(world, *rules.hit, attacker, &victim) != 0) {
    const std::int64_t blow = blow_of(world, attacker, weapon);
    amount = rules.damage ? evaluate_for(world, *rules.damage, attacker, &victim, blow) : bounded(blow);
    if (skill != nullptr && skill->circle->damage)
      amount = bounded(std::int64_t{amount} * evaluate_for(world, *skill->circle->damage, attacker, &victim));
  }
  harm(world, attacker, victim, amount, skill != nullptr ? Means{skill} : Means{attack_of(attacker, weapon)});
  if (is_about(victim)) fire_on_wounds(world, victim);
}

bool harm(World& world, Thing& attacker, Thing& victim, int amount, Means means) {
  const bool is_own_doing = &attacker == &victim;
  if (const Objection objection = is_own_doing ? std::nullopt : check_attack(world, attacker, victim)) {
    say_to(world, attacker, objection->why);
    stop_fighting(world, attacker);
    return false;
  }
  const std::optional<int> allowed = damage_after_triggers(world, attacker, victim, amount, means);
  if (!allowed || !are_together(attacker, victim)) return false;

  const Rules& rules = rules_in(world);
  const int lost = std::max(evaluate_for(world, rules.harm, attacker, &victim, *allowed), 0);
  if (!is_own_doing) {
    engage(world, attacker, victim);
    world.emit(lost > 0 ? Event{Hit{attacker.id, victim.id, id_of(weapon_of(attacker)), lost, means}}
                        : Event{Missed{attacker.id, victim.id, means}});
    if (!victim.state->conjured)
      change_experience(world, attacker, evaluate_for(world, rules.blow_experience, attacker, &victim, lost));
  }
  if (!lose_health(world, victim, lost, &attacker)) return false;
  if (!is_own_doing && !is_down(victim) && wants_to_flee(victim)) flee(world, victim);
  return lost > 0;
}

void wound(World& world, Thing& victim, int amount) {
  if (amount <= 0) return set_health(world, victim, std::int64_t{body_of(victim).health} - amount);
  lose_health(world, victim, bounded(amount), nullptr);
}

void slay(World& world, Thing& victim, Thing* killer, std::optional<Bearer> cause) {
  part_from_foes(world, victim);
  const Place room = victim.place();
  bool cries_out = true;
  if (victim.monster && killer != nullptr) {
    // So that its last words and deeds are not those of one who is struck down.
    set_health(world, victim, std::max(body_of(victim).health, 1));
    world.ledger.edit_body(victim).posture = Posture::standing;
    cries_out = fire_by_chance(world, victim, TriggerType::death, {.actor = killer}) != 0;
    part_from_foes(world, victim);
  }
  if (!is_about(victim)) return;
  hurt(world, victim, body_of(victim).health - rules_in(world).dies_at, killer != &victim ? killer : nullptr,
       cause);
  if (!cries_out || !is_circle(room)) return;
  for (const Place next : rooms_next_to(world, room))
    say_in(world, next, "Nearby, something dies with a scream.");
}

void fight_round(World& world) {
  if (world.storage_stalled) return;
  Pulses& pulses = world.circle;
  std::erase_if(pulses.fighters, [&](ThingId id) { return world.things.find(id) == nullptr; });
  const std::vector<ThingId> fighters{pulses.fighters.rbegin(), pulses.fighters.rend()};
  for (const ThingId id : fighters) {
    Thing* fighter = world.things.find(id);
    if (fighter == nullptr) continue;
    if (!is_circle(fighter->place()) || fighter->creature->fight.foe == ThingId{}) {
      std::erase(pulses.fighters, id);
      continue;
    }
    as_one_chain(world, [&] { take_turn(world, *fighter); });
  }
  for (const ThingId id : std::exchange(pulses.whirling, {})) {
    Thing* whirler = world.things.find(id);
    as_one_chain(world, [&] {
      if (whirler != nullptr && whirl(world, *whirler)) pulses.whirling.push_back(id);
    });
  }
}

}  // namespace riffle::world::circle
