#include "world/engine/rules/health.hpp"

#include <algorithm>
#include <utility>

#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kTimeToMend{80};
constexpr int kFlickerTurns = 30;

void wear_boosts_down(World& world, Thing& creature, Ticks span) {
  if (body_of(creature).boosts.empty()) return;
  Body& body = world.ledger.edit_body(creature);
  for (ActiveBoost& boost : body.boosts) boost.left.count -= span.count;
  if (body.boosts.erase_if([](const ActiveBoost& boost) { return boost.left.count <= 0; }) == 0) return;
  body.health = std::min(body.health, max_health(creature));
  world.emit(BoostEnded{creature.id});
}

void age_by(World& world, Thing& creature, Ticks span) {
  wear_boosts_down(world, creature, span);
  wear_conditions_down(world, creature, span);
  mechanics_of(creature).pass_time(world, creature, span);
}

void burn_light(World& world, const Thing& creature) {
  Thing* light = best_light(creature);
  if (light == nullptr || light->item->burns == 0) return;
  const int left = light->item->burns - ++world.ledger.edit_burned(*light);
  if (left == kFlickerTurns || left == 0) world.emit(LightBurnedLow{creature.id, light->id, left == 0});
}

}  // namespace

bool in_fight(const World& world, const Thing& creature) {
  return creature.place() && mechanics_of(creature).is_fighting(world, creature);
}

void mend(World& world, Thing& creature, Ticks span, int usual_rate) {
  if (!creature.is_player() || in_fight(world, creature)) return;
  Ticks& mending = creature.creature->timing.mending;
  mending.count += span.count;
  const std::int64_t points = mending.count / kTimeToMend.count;
  mending.count %= kTimeToMend.count;
  if (points == 0) return;

  const auto regained = [&](const std::optional<Formula>& rate) {
    return points * (rate ? bounded(evaluate(world, *rate, {&creature}, creature.place().level->combat_rng))
                          : usual_rate);
  };
  const RulesDef& rules = rules_of(creature).own;
  const std::int64_t health = regained(rules.regain_health);
  regain(world, creature, health, regained(rules.regain_mana));
}

bool regain(World& world, Thing& creature, std::int64_t health, std::int64_t mana) {
  if (creature.is_dying()) return false;
  const Body& body = body_of(creature);
  const std::pair most{max_health(creature), max_mana(creature)};
  const std::pair regained{std::min(health == 0 ? body.health : bounded(body.health + health), most.first),
                           std::min(bounded(body.mana + mana), most.second)};
  if (regained != std::pair{body.health, body.mana}) {
    Body& edited = world.ledger.edit_body(creature);
    std::tie(edited.health, edited.mana) = regained;
  }
  return regained != most;
}

void set_posture(World& world, Thing& creature, Posture posture) {
  if (body_of(creature).posture == posture) return;
  world.emit(Posed{creature.id, std::exchange(world.ledger.edit_body(creature).posture, posture), posture});
}

void give_boost(World& world, Thing& creature, const Boost& boost) {
  pass_time(world, creature);
  Body& body = world.ledger.edit_body(creature);
  body.boosts.erase_if([&](const ActiveBoost& active) { return active.stat == boost.stat; });
  body.boosts.push_back({boost.stat, boost.by, boost.lasts});
  body.health = std::min(body.health, max_health(creature));
}

void afflict(World& world, Thing& creature, const ConditionDef& condition, std::optional<Ticks> lasts,
             const Thing* by) {
  pass_time(world, creature);
  bring_on(world, creature, condition, lasts, by);
}

void pass_time(World& world, Thing& creature) {
  const Ticks span = world.now - std::exchange(creature.creature->timing.aged_at, world.now);
  if (span.count > 0 && creature.place() && !creature.place().level->takes_turns())
    age_by(world, creature, span);
  book_conditions(world, creature);
}

void spend_turn(World& world, Thing& creature) {
  if (creature.is_player()) {
    ++world.ledger.edit_journey(creature).turns;
    burn_light(world, creature);
  }
  if (creature.place().level->takes_turns()) age_by(world, creature, kTurnLength);
  int& turns_to_cool = creature.creature->fight.turns_to_cool;
  turns_to_cool = std::max(turns_to_cool - 1, 0);
}

}  // namespace riffle::world
