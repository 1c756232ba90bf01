#include "world/rulesets/circle/mechanics/furniture.hpp"

#include "world/engine/rules/health.hpp"
#include "world/engine/rules/resting.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"

namespace riffle::world::circle {
namespace {

/// A player's seat is in their `Career`. A monster's starts afresh at a restart.
struct MonstersSeat {
  ThingSerial furniture;
};

ThingSerial last_seat_of(const Thing& creature) {
  if (creature.is_player()) return career_of(creature).seat;
  return creature.creature->mind.extensions.get<MonstersSeat>().furniture;
}

void note_seat(World& world, Thing& creature, ThingSerial furniture) {
  if (last_seat_of(creature) == furniture) return;
  if (creature.is_player()) {
    edit_career(world, creature).seat = furniture;
  } else {
    creature.creature->mind.extensions.fill<MonstersSeat>().furniture = furniture;
  }
}

bool has_room_for(const Thing& furniture, const Thing& creature) {
  std::vector<Thing*> others = sitters_on(furniture);
  std::erase(others, &creature);
  return std::ssize(others) < values_of(furniture)[0];
}

Wording narration_of_seating(Posture posture) {
  if (posture == Posture::sleeping)
    return narration<"circle.furniture.sleeps",
                     "{Actor} {actor|you=lie down|lies down} on {object} and {actor|you=fall|falls} asleep.">;
  if (posture == Posture::resting)
    return narration<"circle.furniture.rests", "{Actor} {actor|you=sit back|sits back} on {object} to rest.">;
  return narration<"circle.furniture.sits", "{Actor} {actor|you=sit|sits} down on {object}.">;
}

}  // namespace

Thing* seat_of(const Thing& creature) {
  const Place place = creature.place();
  if (!place || body_of(creature).posture == Posture::standing) return nullptr;
  const ThingSerial serial = last_seat_of(creature);
  if (serial == ThingSerial{}) return nullptr;
  return place.level->things.first_non_player_at(place.spot, [&](const Thing& thing) {
    return thing.serial == serial && is_a(thing, ItemType::furniture);
  });
}

std::vector<Thing*> sitters_on(const Thing& furniture) {
  if (!is_a(furniture, ItemType::furniture) || !furniture.place()) return {};
  return only(noticed_in(furniture.place()), [&](const Thing& one) { return seat_of(one) == &furniture; });
}

void leave_seat(World& world, Thing& creature) { note_seat(world, creature, {}); }

void reclaim_seat(World& world, Thing& player) {
  const Thing* seat = seat_of(player);
  if (seat == nullptr || !has_room_for(*seat, player)) leave_seat(world, player);
}

Objection check_pose(const World& world, const Pose& pose) {
  const Thing* furniture = pose.furniture;
  if (furniture == nullptr || furniture == seat_of(pose.actor)) return check(world, pose);
  if (furniture->place() != pose.actor.place()) return no_longer_there();
  if (!is_a(*furniture, ItemType::furniture))
    return Refusal{
        worded<"circle.furniture.is_none", "{Thing:the} will not do for that.">(name_of(*furniture))};
  if (!has_room_for(*furniture, pose.actor))
    return Refusal{
        worded<"circle.furniture.full", "There is no room on {furniture:the}.">(name_of(*furniture))};
  const Posture posture = body_of(pose.actor).posture;
  const bool only_moves_over =
      posture == pose.posture && posture != Posture::sleeping && !in_fight(world, pose.actor);
  return only_moves_over ? std::nullopt : check(world, pose);
}

void apply_pose(World& world, const Pose& pose) {
  Thing& actor = pose.actor;
  const Posture from = body_of(actor).posture;
  if (pose.furniture == nullptr) {
    if (from == Posture::standing || pose.posture == Posture::standing) leave_seat(world, actor);
    return apply(world, pose);
  }
  note_seat(world, actor, pose.furniture->serial);
  // A sleeper is told of nothing, so this comes first.
  show(
      world,
      {.pattern = narration_of_seating(pose.posture), .actor = actor.id, .object = name_of(*pose.furniture)});
  world.ledger.edit_body(actor).posture = pose.posture;
  if (from != pose.posture) world.emit(Posed{actor.id, from, pose.posture, true});
}

std::string position_in_words(const Thing& creature) {
  const std::string position = position_name(position_of(creature));
  const Thing* seat = seat_of(creature);
  if (seat == nullptr) return position;
  const bool is_unseen = seat->is_hidden() || has_flag(*seat, ItemFlag::invisible);
  return worded<"circle.furniture.position", "{position} on {furniture}">(
      position, is_unseen ? worded<"name.something", "something">() : name_of(*seat));
}

}  // namespace riffle::world::circle
