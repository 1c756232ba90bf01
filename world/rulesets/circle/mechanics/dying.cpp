#include "world/rulesets/circle/mechanics/dying.hpp"

#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/happy_hour.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

/// It is kept from a player's death to their revival, in the same chain.
struct ManaAtDeath {
  int mana = 0;
};

/// The bonus is on what the monster is made with, and not on what it has been given.
void add_happy_gold(World& world, Thing& monster) {
  const Gold own = std::min<Gold>(monster.amount(), monster.monster->gold.most());
  if (const Gold more = with_bonus(world, &HappyHour::gold, own) - own; more > 0) earn(world, monster, more);
}

bool is_by_a_death_trap(const Killed& death) {
  const Place* place = death.cause ? std::get_if<Place>(&*death.cause) : nullptr;
  return place != nullptr && has_flag(*place, RoomFlag::death);
}

/// Returns whether it is to cry out as usual. It is alive meanwhile, so that it can speak and act.
bool fire_death_trigger(World& world, Thing& monster, Thing& killer) {
  Body& body = world.ledger.edit_body(monster);
  body.health = 1;
  body.posture = Posture::standing;
  return fire_by_chance(world, monster, TriggerType::death, {.actor = &killer}) != 0;
}

}  // namespace

void after_hurt(World& world, Thing& victim, int damage) {
  constexpr std::array kFalls{
      narration<"circle.hurt.dying", "{Actor} {actor|you=are|is} dying, and will not last without help.">,
      narration<"circle.hurt.incapacitated", "{Actor} {actor|you=are|is} struck down, and slowly bleeding.">,
      narration<"circle.hurt.stunned", "{Actor} {actor|you=are|is} stunned.">};
  if (is_down(victim)) {
    show(world, {kFalls.at(static_cast<std::size_t>(position_of(victim)) - 1), victim.id});
    return stop_fighting(world, victim);
  }
  const int quarter = max_health(victim) / 4;
  if (damage > quarter)
    say_to(world, victim, {worded<"circle.hurt.heavy", "That was a heavy blow!">(), Color::bright_red});
  if (body_of(victim).health < quarter)
    say_to(world, victim, {worded<"circle.hurt.bleeding", "You are losing a lot of blood.">(), Color::red});
}

bool before_death(World& world, const Killed& death) {
  Thing& victim = *world.things.find(death.victim);
  Thing* killer = world.things.find(death.killer);
  const Place room = victim.place();
  part_from_foes(world, victim);

  bool cries_out = true;
  const bool is_by_harm = killer != nullptr || (death.cause && !is_by_a_death_trap(death));
  if (victim.monster && is_by_harm && !Owner{victim}.triggers().empty()) {
    narrate_news(world);
    cries_out = fire_death_trigger(world, victim, killer != nullptr ? *killer : victim);
    if (!is_about(victim)) return false;
    part_from_foes(world, victim);
    world.ledger.edit_body(victim).health = rules_in(world).dies_at;
  }
  if (!cries_out) return true;
  for (const Place next : rooms_next_to(world, room))
    say_in(world, next, worded<"circle.death.cry", "Nearby, something dies with a scream.">());
  return true;
}

void settle_death(World& world, const Killed& death) {
  Thing& victim = *world.things.find(death.victim);
  if (victim.is_player() && !is_by_a_death_trap(death))
    change_experience(world, victim, -evaluate_for(world, rules_in(world).death_loss, victim));
  if (victim.is_player()) victim.creature->mind.extensions.fill<ManaAtDeath>().mana = body_of(victim).mana;
  Thing* killer = world.things.find(death.killer);
  if (victim.monster && killer != nullptr && killer->is_player()) add_happy_gold(world, victim);
  if (killer != nullptr && killer != &victim && is_about(*killer) && is_circle(killer->place()))
    reward_kill(world, *killer, victim);
}

void revive_weakly(World& world, Thing& player) {
  Body& body = world.ledger.edit_body(player);
  body.health = 1;
  body.mana = std::min(body.mana, std::max(player.creature->mind.extensions.get<ManaAtDeath>().mana, 1));
}

void spring_death_trap(World& world, Thing& victim) {
  hurt(world, victim, body_of(victim).health - rules_in(world).dies_at, nullptr, victim.place());
}

}  // namespace riffle::world::circle
