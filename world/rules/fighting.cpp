#include "world/rules/fighting.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/death.hpp"
#include "world/rules/effects.hpp"
#include "world/sight/paths.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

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
  Creature& body = *creature.creature;
  pass_time(world, creature);
  if (chose_to || (creature.monster && creature.place.level->takes_turns()) ||
      engaged_foe(world, creature) == nullptr)
    body.foe = other.id;
  body.last_blow = world.now;
  body.turns_in_fight = kTurnsToCool + (chose_to ? 1 : 0);
  if (is_seated(creature)) seat_of(creature).resting = false;
  if (!chose_to && !creature.place.level->takes_turns()) {
    rouse(world, creature, std::max(body.ready_at, creature.monster ? world.now : world.now + Ticks{1}));
  }
}

void set_off_worn(World& world, Thing& wearer, const Occasion& occasion) {
  for (Thing* item : std::vector{wearer.contents}) {
    if (item->worn && !wearer.gone) set_off(world, *item, occasion);
  }
}

}  // namespace

Objection check_violence(const World& world, const Thing& actor, const Thing& target) {
  if (&actor == &target) return Refusal{"You think better of it."};
  if (!target.creature) return Refusal{fmt::format("You cannot fight {}.", definite(target))};
  if (is_peaceful(actor.place)) return Refusal{"Nobody can fight here."};
  if (target.monster && (target.monster->invulnerable || target.place.level->zone->show) &&
      actor.is_player()) {
    return Refusal{fmt::format("You cannot bring yourself to harm {}.", definite(target))};
  }
  if (target.is_player() && actor.is_player() && !actor.place.level->zone->pvp)
    return Refusal{"Players cannot attack each other here."};
  return check_storage(world);
}

bool has_line_of_fire(const Thing& actor, const Thing& target, int range) {
  if (actor.place.level != target.place.level) return false;
  if (actor.place.level->grid() == nullptr) return actor.place == target.place;
  return distance(actor.place, target.place) <= range &&
         is_line_clear(*actor.place.level, point_of(actor.place), point_of(target.place)) &&
         (actor.monster || sees(actor, target));
}

Thing* engaged_foe(const World& world, const Thing& creature) {
  Thing* foe = world.things.find(creature.creature->foe);
  if (foe == nullptr || creature.place.level->takes_turns() || is_peaceful(creature.place)) return nullptr;
  if (!in_fight(world, creature) && !world.storage_stalled) return nullptr;
  const Thing* weapon = ready_weapon(creature);
  return is_in_reach(creature, *foe) ||
                 (weapon != nullptr && has_line_of_fire(creature, *foe, weapon->item->range))
             ? foe
             : nullptr;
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
  Rng& luck = actor.place.level->luck;
  Thing* weapon = ready_weapon(actor);
  trade_blows(world, actor, target);
  if (weapon != nullptr && weapon->item->ammunition) {
    consume(world, *carried(actor, weapon->item->ammunition->key));
    if (!has_ammunition(actor, *weapon)) tell(world, actor, {"That was your last shot.", Color::yellow});
  }
  if (luck.between(0, 100) > hittability(world, target))
    return narrate(world, {"$n missed $t.", &actor, &target});

  narrate(world,
          {.pattern = "$n hit $t.", .actor = &actor, .target = &target, .target_color = Color::bright_red});
  const Dice unarmed = actor.monster ? actor.monster->damage : exactly(1);
  const Dice dice = weapon != nullptr ? weapon->item->damage.value_or(unarmed) : unarmed;
  if (hurt(world, target, bounded(dice.roll(luck) + boost_to(actor, Stat::damage)), &actor, {})) return;

  // Any of these may kill or move either of the two, which ends the exchange.
  const std::pair began{actor.place, target.place};
  const auto goes_on = [&] { return std::pair{actor.place, target.place} == began; };
  if (weapon != nullptr) set_off(world, *weapon, {Trigger::hit, &actor, &target});
  if (goes_on()) set_off(world, actor, {Trigger::hit, &actor, &target});
  if (goes_on()) set_off(world, target, {Trigger::struck, &actor, &target});
  if (goes_on()) set_off_worn(world, target, {Trigger::struck, &actor, &target});
}

void trade_blows(World& world, Thing& attacker, Thing& target) {
  enter_fight(world, attacker, target, true);
  enter_fight(world, target, attacker, false);
  attacker.creature->last_struck_out = world.now;
}

bool hurt(World& world, Thing& victim, int damage, Thing* by, std::string_view cause) {
  if (victim.creature->health <= 0) return true;  // It is dying, and its last effects are running.
  if (damage == 0 || (victim.monster && victim.monster->invulnerable)) return false;
  pass_time(world, victim);
  victim.creature->health -= damage;
  world.ledger.note_position(victim);
  touch(world, victim);
  if (victim.creature->health > 0) return false;
  die(world, victim, by != nullptr && !by->gone ? by : nullptr,
      by != nullptr ? name_of(*by) : std::string{cause});
  return true;
}

void gain_experience(World& world, Thing& player, std::int64_t experience) {
  if (experience == 0) return;
  Character& character = *player.character;
  const int level = level_of(character);
  const int health = max_health(player);
  character.experience = std::min(character.experience + experience, kMostGold);
  world.ledger.note_precious(player);
  touch(world, player);
  if (level_of(character) == level) return;
  player.creature->health += max_health(player) - health;
  tell(world, player, {fmt::format("You rise to level {}!", level_of(character)), Color::bright_green});
}

}  // namespace riffle::world
