
#include "world/content/definitions/default_texts.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/lids.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/shops.hpp"
#include "world/rulesets/circle/mechanics/skill_kinds.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

Objection allow_anyone(const World& /*world*/, const Cast& /*cast*/) { return std::nullopt; }

/// Whether it worked is not told.
void try_ruse(World& world, const Cast& cast, std::string_view condition, Affect affect,
              const std::string& attempt) {
  say_to(world, cast.actor, attempt);
  cure_affect(world, cast.actor, affect);
  if (!rolls_for(world, cast)) return;
  Affliction ruse{.condition = condition, .affects = {affect}, .is_apart = true};
  if (const std::optional<Formula>& hours = table_of(*cast.spell)->hours)
    ruse.hours = evaluate_for(world, *hours, cast.actor);
  bring_affect(world, cast.actor, ruse);
}

void sneak(World& world, const Cast& cast) {
  try_ruse(world, cast, "sneak", Affect::sneaking,
           worded<"circle.sneak.tried", "You try to tread softly.">());
}
void hide(World& world, const Cast& cast) {
  try_ruse(world, cast, "hide", Affect::hiding,
           worded<"circle.hide.tried", "You try to keep out of sight.">());
}

Objection check_theft(const World& world, const Cast& cast) {
  if (cast.target == nullptr || !are_adjacent(cast.actor.place(), cast.target->place()))
    return no_longer_there();
  const Thing& victim = *cast.target;
  const bool is_off_limits = victim.is_player() || victim.monster->invulnerable ||
                             master_of(world, victim) != nullptr || is_keeper(world, victim) ||
                             is_peaceful(cast.actor.place());
  if (is_off_limits) return Refusal{worded<"circle.action.unwise", "You think better of it.">()};
  if (cast.object == nullptr) return check_storage(world);
  if (cast.object->holder() != &victim) return no_longer_there();
  if (Objection objection = check_lifting(world, Take{cast.actor, *cast.object})) return objection;
  return check_hands(world, cast.actor);
}

void be_caught(World& world, const Cast& cast) {
  show(world, {narration<"circle.steal.caught", "{Actor} {actor|you=are|is} caught stealing from {target}!">,
               cast.actor.id, cast.target->id});
  if (is_awake(*cast.target)) set_upon(world, *cast.target, cast.actor);
}

/// Such a monster is as sharp as tbaMUD's immortals.
bool is_above_all_players(const World& world, const Thing& monster) {
  return level_of(monster) > world.defs->rules.own.top_level;
}

void steal_gold(World& world, const Cast& cast) {
  constexpr Gold kMostStolen = 1782;
  Thing& victim = *cast.target;
  if (!is_awake(victim)) {
    announce_success(world, cast);
  } else if (is_above_all_players(world, victim) || !rolls_for(world, cast)) {
    return be_caught(world, cast);
  }
  const Gold share = coins_free_for(victim, claim_of(cast.actor)) * roll(victim.place(), 1, 10) / 100;
  const Gold taken = spend(world, victim, std::min(share, kMostStolen));
  if (taken == 0) say_to(world, cast.actor, worded<"circle.steal.nothing", "You come away with nothing.">());
  award_gold(world, cast.actor, taken);
}

void steal(World& world, const Cast& cast) {
  if (cast.object == nullptr) return steal_gold(world, cast);
  Thing& item = *cast.object;
  if (is_above_all_players(world, *cast.target) && !item.is_worn()) return be_caught(world, cast);
  if (is_down(*cast.target)) {
    announce_success(world, cast);
  } else if (!rolls_for(world, cast, heft(item))) {
    return be_caught(world, cast);
  }
  if (!lets_give(world, item, *cast.target, cast.actor)) return;
  relocate(world, item, &cast.actor);
  world.emit(ItemReceived{cast.actor.id, glimpse_of(item)});
  world.emit(Taken{.actor = cast.actor.id,
                   .what = glimpse_of(item),
                   .held = item.id,
                   .container = cast.target->id,
                   .is_told = true});
}

struct Lock {
  std::string name;
  bool is_locked = false;
  bool has_keyhole = false;
  bool is_pickproof = false;
};

std::optional<Lock> lock_for(const Cast& cast) {
  if (const Thing* box = cast.object) {
    if (whereabouts(*box) != cast.actor.place()) return std::nullopt;
    if (!has_lid(*box)) return Lock{name_of(*box), box->is_locked(), box->has_lock()};
    return Lock{name_of(*box), has_lid_bit(*box, lid::kLocked), values_of(*box)[2] >= 0,
                has_lid_bit(*box, lid::kPickproof)};
  }
  const Place here = cast.actor.place();
  const std::optional<Way> way = way_named(here, cast.words);
  if (!way || way->door == nullptr) return std::nullopt;
  return Lock{worded<"circle.pick.door", "the {door}">(door_name(*way->door)),
              here.level->door_state(here.spot, *way) == DoorState::locked,
              way->door->key || way->door->keyhole, way->door->pickproof};
}

Objection check_picking(const World& /*world*/, const Cast& cast) {
  const std::optional<Lock> lock = lock_for(cast);
  if (!lock) return Refusal{worded<"circle.pick.no_lock", "You see no such lock here.">()};
  if (!lock->is_locked)
    return Refusal{worded<"circle.pick.not_locked", "{Thing:the} is not locked.">(lock->name)};
  if (!lock->has_keyhole) return Refusal{worded<"circle.pick.no_keyhole", "You find no keyhole.">()};
  if (lock->is_pickproof) return Refusal{worded<"circle.pick.pickproof", "That lock is beyond any pick.">()};
  return std::nullopt;
}

void pick_lock(World& world, const Cast& cast) {
  if (!rolls_for(world, cast))
    return say_to(world, cast.actor, worded<"circle.pick.failed", "The lock does not give.">());
  const Place here = cast.actor.place();
  Thing* box = cast.object;
  if (!lets_handle_door(world, cast.actor, "pick", box != nullptr ? "none" : cast.words)) return;
  const std::optional<Lock> lock = cast.actor.place() == here ? lock_for(cast) : std::nullopt;
  if (!lock) return;

  if (box == nullptr) {
    const Way way = *way_named(here, cast.words);
    work_door(world, here, way, DoorState::closed);
    world.emit(DoorHandled{cast.actor.id, here, way.name, way.door, Handling::unlock, true, true});
  } else if (has_lid(*box)) {
    set_lid_bit(world, *box, lid::kLocked, false);
  } else {
    world.ledger.edit(*box).locked = false;
  }
  if (box != nullptr) world.emit(ContainerHandled{cast.actor.id, box->id, Handling::unlock, true});
  show(world,
       {.pattern = narration<"circle.pick.done", "{Actor} {actor|you=pick|picks} the lock of {object:the}.">,
        .actor = cast.actor.id,
        .object = lock->name});
}

Objection check_tracking(const World& /*world*/, const Cast& cast) {
  if (cast.target == nullptr || has_affect(*cast.target, Affect::untrackable))
    return Refusal{worded<"circle.track.no_trail", "You find no trail.">()};
  if (cast.target->place() == cast.actor.place())
    return Refusal{worded<"circle.track.here", "The trail ends right here.">()};
  return std::nullopt;
}

void track(World& world, const Cast& cast) {
  const Place here = cast.actor.place();
  const std::vector<Way> ways = obvious_ways_from(here);
  const bool is_misled = !rolls_for(world, cast) && !ways.empty();
  const std::optional<Way> way =
      is_misled ? here.level->combat_rng.pick(ways) : first_step(world, here, cast.target->place());
  say_to(world, cast.actor,
         way ? worded<"circle.track.leads", "The trail seems to lead {direction}.">(exit_name(way->name))
             : worded<"circle.track.no_trail", "You find no trail.">());
}

}  // namespace

std::span<const SkillKind> stealth_skills() {
  static constexpr auto kKinds = std::to_array<SkillKind>({
      {"sneak", allow_anyone, sneak},
      {"hide", allow_anyone, hide},
      {"steal", check_theft, steal},
      {"pick_lock", check_picking, pick_lock},
      {"track", check_tracking, track},
  });
  return kKinds;
}

}  // namespace riffle::world::circle
