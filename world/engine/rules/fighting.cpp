#include "world/engine/rules/fighting.hpp"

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
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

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

void note_risk(World& world, Thing& victim) {
  if (!victim.is_player()) return;
  const Boxed<Attempt>& attempt = record_of(victim).attempt;
  const bool is_low = std::int64_t{body_of(victim).health} * 4 <= std::int64_t{max_health(victim)} * 3;
  if (attempt && !attempt->was_at_risk && is_low)
    world.ledger.edit_record(victim).attempt->was_at_risk = true;
}

}  // namespace

std::int64_t roll_blow(const Thing& actor, const Thing* weapon, Rng& combat_rng) {
  const Dice dice = dice_of_blows(actor, weapon);
  const std::int64_t roll = dice.roll(combat_rng) + (weapon != nullptr ? weapon->state->enchantment : 0);
  return (actor.monster ? toughened(*actor.place().level, roll) : roll) + boost_to(actor, Stat::damage);
}

std::int64_t roll_blow(const Thing& actor, Rng& combat_rng) {
  return roll_blow(actor, ready_weapon(actor), combat_rng);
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
  if (&actor == &target) return Refusal{worded<"fight.yourself", "You think better of it.">()};
  if (!target.creature)
    return Refusal{worded<"fight.not_a_creature", "You cannot fight {thing:the}.">(name_of(target))};
  if (!target.place() || target.is_dying()) return no_longer_there();
  if (is_peaceful(actor.place())) return Refusal{worded<"fight.peaceful", "Nobody can fight here.">()};
  if (is_beyond_harm(world, target))
    return Refusal{worded<"fight.beyond_harm", "Nothing can harm {target:the}.">(name_of(target))};
  if (author_of(world, actor) == nullptr) return check_storage(world);
  if (target.monster && (target.monster->invulnerable || target.place().level->zone->protects_monsters()))
    return Refusal{
        worded<"fight.protected", "You cannot bring yourself to harm {target:the}.">(name_of(target))};
  if (target.is_player() && !actor.place().level->zone->pvp)
    return Refusal{worded<"fight.no_pvp", "Players cannot attack each other here.">()};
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

bool can_strike_from_here(const Thing& actor, const Thing& target) {
  if (is_in_reach(actor, target)) return true;
  const Thing* weapon = ready_weapon(actor);
  return weapon != nullptr && has_line_of_fire(actor, target, weapon->item->range);
}

Objection check(const World& world, const Strike& strike) {
  if (auto objection = check_violence(world, strike.actor, strike.target)) return objection;
  if (is_in_reach(strike.actor, strike.target)) return std::nullopt;
  const Thing* weapon = worn_in(strike.actor, Slot::weapon);
  const int range = weapon != nullptr ? weapon->item->range : 0;
  if (range > 0 && !has_ammunition(strike.actor, *weapon))
    return Refusal{
        worded<"fight.no_ammunition", "You have no ammunition for {weapon:the}.">(name_of(*weapon))};
  if (range > 0 && has_line_of_fire(strike.actor, strike.target, range)) return std::nullopt;
  if (range > 0)
    return Refusal{worded<"aim.out_of_range", "{Target:the} is out of range.">(name_of(strike.target))};
  return Refusal{worded<"aim.out_of_reach", "{Target:the} is out of reach.">(name_of(strike.target))};
}

void apply(World& world, const Strike& strike) {
  Thing& actor = strike.actor;
  const Thing* weapon = ready_weapon(actor);
  if (weapon != nullptr && weapon->item->ammunition) {
    consume(world, *carried(actor, weapon->item->ammunition->key));
    if (!has_ammunition(actor, *weapon)) world.emit(AmmunitionRanOut{actor.id});
  }
  if (const std::optional<Blow> blow = mechanics_of(actor).resolve_blow(world, strike, weapon))
    land_blow(world, actor, strike.target, *blow, weapon);
}

void land_blow(World& world, Thing& attacker, Thing& target, const Blow& blow, const Thing* weapon) {
  const Mechanics& mechanics = mechanics_of(attacker);
  if (blow.lands) {
    world.emit(Hit{attacker.id, target.id, id_of(weapon), blow.damage, blow.means, blow.is_told});
    hurt(world, target, blow.damage, &attacker);
  } else {
    world.emit(Missed{attacker.id, target.id, blow.means, blow.is_told});
  }
  mechanics.after_blow(world, attacker, target, blow);
}

void kill(World& world, Thing& victim, Thing* killer, std::optional<Bearer> cause) {
  Level& level = *victim.place().level;
  if (victim.monster && victim.monster->behavior == Behavior::hero &&
      level.zone->death == DeathRule::entrance)
    return world.emit(Beaten{victim.id});
  const Mechanics& mechanics = mechanics_of(victim);
  const Killed death{victim.id, id_of(killer), cause};
  if (!mechanics.before_death(world, death)) return;
  world.emit(death);
  if (victim.is_hostile()) ++world.ledger.edit(level).slain;
  if (victim.monster && killer != nullptr && is_online(*killer)) count_kill(world, *killer);
  mechanics.settle_death(world, death);
}

void note_exchange(World& world, Thing& creature, bool is_attacker) {
  Fight& fight = creature.creature->fight;
  fight.last_blow = world.now;
  if (is_attacker) fight.last_struck_out = world.now;
  fight.turns_to_cool = kTurnsToCool + (is_attacker ? 1 : 0);
  creature.creature->timing.is_resting = false;
  if (creature.is_player() && record_of(creature).attempt && !record_of(creature).attempt->has_fought)
    world.ledger.edit_record(creature).attempt->has_fought = true;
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
    mechanics_of(victim).after_hurt(world, victim, damage);
  } else if (world.scripts.heeds_deaths) {
    world.emit(Felled{{victim.id, id_of(by), cause}});
  } else {
    kill(world, victim, by, cause);
  }
}

}  // namespace riffle::world
