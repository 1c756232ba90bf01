#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/rules/fighting.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kTurnLength{10};
constexpr Ticks kTimeToMend{80};
constexpr int kFlickerTurns = 30;

/// Returns whether there is more to regain.
bool regain(World& world, Thing& player, std::int64_t health, std::int64_t mana) {
  Creature& body = *player.creature;
  const std::pair before{body.health, body.mana};
  const std::pair most{max_health(player), max_mana(player)};
  body.health = std::min(bounded(body.health + health), most.first);
  body.mana = std::min(bounded(body.mana + mana), most.second);
  if (before != std::pair{body.health, body.mana}) world.ledger.note_position(player);
  return most != std::pair{body.health, body.mana};
}

void age_by(World& world, Thing& creature, Ticks span) {
  Creature& body = *creature.creature;
  for (ActiveBoost& boost : body.boosts) boost.left.count -= span.count;
  if (std::erase_if(body.boosts, [](const ActiveBoost& boost) { return boost.left.count <= 0; }) > 0) {
    tell(world, creature, {"A spell wears off.", Color::gray});
    body.health = std::min(body.health, max_health(creature));
    world.ledger.note(creature);
  }
  if (!creature.is_player() || body.health <= 0 || in_fight(world, creature)) return;
  body.mending.count += span.count;
  const std::int64_t points = body.mending.count / kTimeToMend.count;
  body.mending.count %= kTimeToMend.count;
  if (points > 0) regain(world, creature, points, points);
}

void burn_light(World& world, Thing& creature) {
  Thing* light = best_light(creature);
  if (light == nullptr || light->item->burns == 0) return;
  const std::string name = capitalized(definite(*light));
  const int left = light->item->burns - ++light->burned;
  world.ledger.note(*light);
  if (left == kFlickerTurns) tell(world, creature, {name + " flickers.", Color::yellow});
  if (left == 0) tell(world, creature, {name + " goes out.", Color::yellow});
}

}  // namespace

void pass_time(World& world, Thing& creature) {
  const Ticks span = world.now - std::exchange(creature.creature->aged_at, world.now);
  if (span.count > 0 && creature.place && !creature.place.level->takes_turns()) age_by(world, creature, span);
}

void spend_turn(World& world, Thing& creature) {
  Creature& body = *creature.creature;
  if (creature.is_player()) {
    ++creature.character->turns;
    world.ledger.note_position(creature);
    burn_light(world, creature);
  }
  if (creature.place.level->takes_turns()) age_by(world, creature, kTurnLength);
  body.turns_in_fight = std::max(body.turns_in_fight - 1, 0);
}

bool rest_once(World& world, Thing& player) { return regain(world, player, 1 + max_health(player) / 25, 1); }

}  // namespace riffle::world
