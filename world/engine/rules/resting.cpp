#include "world/engine/rules/resting.hpp"

#include <algorithm>

#include "world/base/enum_names.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

Objection check(const World& world, const Rest& rest) {
  const Thing& actor = rest.actor;
  if (body_of(actor).health >= max_health(actor) && body_of(actor).mana >= max_mana(actor))
    return Refusal{worded<"rest.not_needed", "You are rested already.">()};
  const bool sees_threat = actor.is_player() && !only(things_in_sight(actor), is_threat).empty();
  if (sees_threat || engaged_foe(world, actor) != nullptr)
    return Refusal{worded<"rest.foe_in_sight", "You cannot rest with a foe in sight.">()};
  return std::nullopt;
}

void apply(World& world, const Rest& rest) {
  // Where time passes only by a player's turns, their rest is a walk that goes nowhere.
  const bool takes_turns = rest.actor.place().level->takes_turns();
  rest.actor.creature->timing.is_resting = !takes_turns || !rest.actor.is_player();
  if (rest.actor.monster && !takes_turns) schedule(world, rest.actor, world.now + Ticks{1});
  world.emit(RestBegan{rest.actor.id});
}

Objection check(const World& world, const Pose& pose) {
  const Posture posture = body_of(pose.actor).posture;
  if (posture == pose.posture)
    return Refusal{worded<"posture.already", "You are {posture} already.">(posture_name(posture))};
  if (pose.posture != Posture::standing && in_fight(world, pose.actor))
    return Refusal{worded<"posture.in_a_fight", "Not in the middle of a fight.">()};
  if (has_quality(pose.actor, Quality::cannot_wake) && posture == Posture::sleeping)
    return Refusal{worded<"wake.cannot", "You cannot wake.">()};
  return std::nullopt;
}

void apply(World& world, const Pose& pose) { set_posture(world, pose.actor, pose.posture); }

bool rest_once(World& world, Thing& creature) {
  if (mechanics_of(creature).rest_once(world, creature)) return true;
  creature.creature->timing.is_resting = false;
  world.emit(Rested{creature.id});
  return false;
}

}  // namespace riffle::world
