#include "world/engine/rules/fighting.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {
namespace {

/// Three turns, after the one in which the blow fell.
constexpr int kTurnsToCool = 3;

bool has_ammunition(const Thing& actor, const Thing& weapon) {
  return !weapon.item->ammunition || carried(actor, weapon.item->ammunition->key) != nullptr;
}

/// A weapon that shoots is no use without its ammunition.
Thing* ready_weapon(const Thing& actor) {
  Thing* weapon = worn_in(actor, Slot::weapon);
  return weapon != nullptr && has_ammunition(actor, *weapon) ? weapon : nullptr;
}

void enter_fight(World& world, Thing& creature, const Thing& other, bool chose_to) {
  Fight& fight = creature.creature->fight;
  Timing& timing = creature.creature->timing;
  const bool takes_turns = creature.place().level->takes_turns();
  pass_time(world, creature);
  if (chose_to || (creature.monster && takes_turns) || engaged_foe(world, creature) == nullptr)
    fight.foe = other.id;
  fight.last_blow = world.now;
  fight.turns_to_cool = kTurnsToCool + (chose_to ? 1 : 0);
  timing.is_resting = false;
  set_posture(world, creature, Posture::standing);
  if (creature.is_player() && record_of(creature).attempt && !record_of(creature).attempt->has_fought)
    world.ledger.edit_record(creature).attempt->has_fought = true;
  if (!chose_to && !takes_turns)
    schedule(world, creature, std::max(timing.ready_at, creature.monster ? world.now : world.now + Ticks{1}));
}

bool lands(const World& world, const Thing& actor, const Thing& target, Rng& combat_rng) {
  const std::optional<Formula>& hit = world.defs->rules.own.hit;
  return hit ? evaluate(world, *hit, {&actor, &target}, combat_rng) != 0
             : combat_rng.between(0, 100) <= hittability(world, target);
}

std::int64_t roll_with(const Thing& actor, const Thing* weapon, Rng& combat_rng) {
  const Dice unarmed = actor.monster ? actor.monster->damage : exactly(1);
  const Dice dice = weapon != nullptr ? weapon->item->damage.value_or(unarmed) : unarmed;
  const std::int64_t roll = dice.roll(combat_rng) + (weapon != nullptr ? weapon->state->enchantment : 0);
  return (actor.monster ? toughened(*actor.place().level, roll) : roll) + boost_to(actor, Stat::damage);
}

void note_risk(World& world, Thing& victim) {
  if (!victim.is_player()) return;
  const std::optional<Attempt>& attempt = record_of(victim).attempt;
  const bool is_low = std::int64_t{body_of(victim).health} * 4 <= std::int64_t{max_health(victim)} * 3;
  if (attempt && !attempt->was_at_risk && is_low)
    world.ledger.edit_record(victim).attempt->was_at_risk = true;
}

int damage_of_blow(const World& world, const Thing& actor, const Thing& target, const Thing* weapon,
                   Rng& combat_rng) {
  const std::int64_t blow = roll_with(actor, weapon, combat_rng);

  const std::optional<Formula>& damage = world.defs->rules.own.damage;
  return bounded(damage ? evaluate(world, *damage, {&actor, &target, blow}, combat_rng) : blow);
}

}  // namespace

std::int64_t roll_blow(const Thing& actor, Rng& combat_rng) {
  return roll_with(actor, ready_weapon(actor), combat_rng);
}

bool is_threat(const Thing& thing) {
  return thing.is_hostile() && body_of(thing).leader == ThingId{} && !is_asleep(thing);
}

bool is_under_attack(const World& world, const Thing& player) {
  if (!in_fight(world, player)) return false;
  if (world.things.find(player.creature->fight.foe) != nullptr) return true;
  return std::ranges::any_of(things_around(player.place(), ItemDef::kBrightest), [&](const Thing* other) {
    return other->creature &&
           (other->creature->fight.foe == player.id || (is_threat(*other) && sees(player, *other)));
  });
}

Objection check_violence(const World& world, const Thing& actor, const Thing& target) {
  if (&actor == &target) return Refusal{"You think better of it."};
  if (!target.creature) return Refusal{fmt::format("You cannot fight {}.", definite(target))};
  if (!target.place() || target.is_dying()) return no_longer_there();
  if (is_peaceful(actor.place())) return Refusal{"Nobody can fight here."};
  if (is_beyond_harm(world, target)) return Refusal{"Nothing can harm " + definite(target) + "."};
  if (author_of(world, actor) == nullptr) return check_storage(world);
  if (target.monster && (target.monster->invulnerable || target.place().level->zone->protects_monsters()))
    return Refusal{fmt::format("You cannot bring yourself to harm {}.", definite(target))};
  if (target.is_player() && !actor.place().level->zone->pvp)
    return Refusal{"Players cannot attack each other here."};
  return check_storage(world);
}

bool has_line_of_fire(const Thing& actor, const Thing& target, int range) {
  const Place from = actor.place();
  const Place to = target.place();
  if (from.level != to.level) return false;
  if (from.level->grid() == nullptr) return from == to;
  return distance(from, to) <= range && is_line_clear(*from.level, point_of(from), point_of(to)) &&
         (actor.monster || sees(actor, target));
}

Thing* engaged_foe(const World& world, const Thing& creature) {
  Thing* foe = world.things.find(creature.creature->fight.foe);
  if (foe == nullptr || creature.place().level->takes_turns() || is_circle(creature.place()) ||
      is_peaceful(creature.place()))
    return nullptr;
  if (is_helpless(creature) || is_asleep(*foe)) return nullptr;
  if (freeze_on(world, creature) != nullptr || is_beyond_harm(world, *foe)) return nullptr;
  if (!in_fight(world, creature) && !world.storage_stalled) return nullptr;
  if (is_in_reach(creature, *foe)) return foe;
  const Thing* weapon = ready_weapon(creature);
  return weapon != nullptr && has_line_of_fire(creature, *foe, weapon->item->range) ? foe : nullptr;
}

Objection check(const World& world, const Strike& strike) {
  if (auto objection = check_violence(world, strike.actor, strike.target)) return objection;
  if (is_in_reach(strike.actor, strike.target)) return std::nullopt;
  const Thing* weapon = worn_in(strike.actor, Slot::weapon);
  const int range = weapon != nullptr ? weapon->item->range : 0;
  if (range > 0 && !has_ammunition(strike.actor, *weapon))
    return Refusal{fmt::format("You have no ammunition for {}.", definite(*weapon))};
  if (range > 0 && has_line_of_fire(strike.actor, strike.target, range)) return std::nullopt;
  return Refusal{
      fmt::format("{} is out of {}.", capitalized(definite(strike.target)), range > 0 ? "range" : "reach")};
}

void apply(World& world, const Strike& strike) {
  Thing& actor = strike.actor;
  Thing& target = strike.target;
  Rng& combat_rng = actor.place().level->combat_rng;
  const Thing* weapon = ready_weapon(actor);
  trade_blows(world, actor, target);
  if (weapon != nullptr && weapon->item->ammunition) {
    consume(world, *carried(actor, weapon->item->ammunition->key));
    if (!has_ammunition(actor, *weapon)) world.emit(AmmunitionRanOut{actor.id});
  }
  if (!lands(world, actor, target, combat_rng)) return world.emit(Missed{actor.id, target.id});
  const int damage = damage_of_blow(world, actor, target, weapon, combat_rng);
  world.emit(Hit{actor.id, target.id, id_of(weapon), damage});
  hurt(world, target, damage, &actor);
}

void kill(World& world, Thing& victim, Thing* killer, std::optional<Bearer> cause) {
  Level& level = *victim.place().level;
  if (victim.monster && victim.monster->behavior == Behavior::hero &&
      level.zone->death == DeathRule::entrance)
    return world.emit(Beaten{victim.id});
  world.emit(Killed{victim.id, id_of(killer), cause});
  if (victim.is_hostile()) ++world.ledger.edit(level).slain;
  if (victim.monster && killer != nullptr && is_online(*killer)) credit_kill(world, *killer, victim);
}

void trade_blows(World& world, Thing& attacker, Thing& target) {
  enter_fight(world, attacker, target, true);
  enter_fight(world, target, attacker, false);
  attacker.creature->fight.last_struck_out = world.now;
  jolt(world, attacker, Jolt::attacking);
}

void hurt(World& world, Thing& victim, int damage, Thing* by, std::optional<Bearer> cause) {
  if (damage == 0 || victim.is_dying() || (victim.monster && victim.monster->invulnerable)) return;
  if (is_beyond_harm(world, victim)) return;
  pass_time(world, victim);
  world.ledger.edit_body(victim).health -= damage;
  if (by != nullptr && by->monster) note_risk(world, victim);
  world.emit(Hurt{victim.id, damage, id_of(by)});
  if (!victim.is_dying()) {
    const bool is_by_a_condition = cause && std::holds_alternative<const ConditionDef*>(*cause);
    if (!is_by_a_condition) jolt(world, victim, Jolt::hurt);
  } else if (world.scripts.heeds_deaths) {
    world.emit(Felled{{victim.id, id_of(by), cause}});
  } else {
    kill(world, victim, by, cause);
  }
}

}  // namespace riffle::world
