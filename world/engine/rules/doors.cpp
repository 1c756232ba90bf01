#include "world/engine/rules/doors.hpp"

#include "world/base/words.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/places.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

bool has_key(const Thing& actor, const std::optional<DefinitionRef>& key) {
  return key && carried(actor, key->key) != nullptr;
}

void set_one_side(World& world, Place from, const Way& way, DoorState state) {
  set_door_state(world, from, from.level->door_key(from.spot, way), state);
}

Place room_beyond(const World& world, Place from, const Way& way) {
  if (way.to) return {from.level, *way.to};
  Level* level = world.level({from.level->key.instance, way.away->zone});
  if (level == nullptr || level->grid() != nullptr) return {};
  const auto spot = way.away->spot.empty() ? level->layout->entrance() : level->layout->find(way.away->spot);
  return spot ? Place{level, *spot} : Place{};
}

/// Sets the door across `way`, and the one on the way back.
void set_door(World& world, Place from, const Way& way, DoorState state) {
  const bool was_open = from.level->door_state(from.spot, way) == DoorState::open;
  set_one_side(world, from, way, state);
  const Place beyond = room_beyond(world, from, way);
  if (from.level->grid() != nullptr) return mark_views_stale(world, beyond);
  if (!beyond || beyond == from) return;

  std::optional<Way> back;
  const auto side = parse_direction(way.name);
  for (const Way& other : beyond.level->ways_from(beyond.spot)) {
    if (other.door == nullptr || room_beyond(world, beyond, other) != from) continue;
    if (!back || other.name == (side ? facts(facts(*side).opposite).name : way.name)) back = other;
  }
  if (!back) return;
  set_one_side(world, beyond, *back, state);
  if (was_open != (state == DoorState::open)) world.emit(DoorSwung{beyond, back->door, !was_open});
}

}  // namespace

std::optional<Way> doorway_at(Place place, std::string_view exit) {
  const LegendDef* mark = place.level->grid() != nullptr ? place.level->grid()->mark(place.spot) : nullptr;
  const auto side = parse_direction(lowercase(exit));
  std::optional<Way> way = way_named(place, side ? facts(*side).name : exit);
  if ((!way || way->door == nullptr) && mark != nullptr && mark->door)
    way = Way{.to = place.spot, .door = &*mark->door};
  return way && way->door != nullptr ? way : std::nullopt;
}

bool work_door(World& world, Place place, const Way& way, DoorState state) {
  const bool is_blocked = place.level->grid() != nullptr && !place.level->things.at(*way.to).empty();
  if (is_blocked && state != DoorState::open) return false;
  set_door(world, place, way, state);
  return true;
}

void work_door(World& world, InstanceId instance, const DoorRef& door, DoorState state) {
  Level* level = world.level({instance, door.at.zone});
  const auto spot = level != nullptr ? level->layout->find(door.at.spot) : std::nullopt;
  const auto way = spot ? doorway_at({level, *spot}, door.exit) : std::nullopt;
  if (way) work_door(world, {level, *spot}, *way, state);
}

bool can_open(const Thing& actor, Spot from, const Way& way) {
  return actor.place().level->door_state(from, way) != DoorState::locked || has_key(actor, way.door->key);
}

Objection check(const World& /*world*/, const HandleDoor& handle) {
  const Level& level = *handle.actor.place().level;
  if (handle.way.door == nullptr)
    return Refusal{worded<"door.none_that_way", "There is no door that way.">()};
  const DoorState state = level.door_state(handle.actor.place().spot, handle.way);
  const auto it = [&](Wording why) { return Refusal{why(door_name(*handle.way.door))}; };
  const bool keyed = has_key(handle.actor, handle.way.door->key);
  switch (handle.how) {
    case Handling::open:
      if (state == DoorState::open) return it(wording<"door.open_already", "The {door} is open already.">);
      if (state == DoorState::locked && !keyed)
        return it(wording<"door.needs_key", "The {door} is locked, and you do not have its key.">);
      break;
    case Handling::close:
      if (state != DoorState::open)
        return it(wording<"door.closed_already", "The {door} is closed already.">);
      if (level.grid() != nullptr && !level.things.at(*handle.way.to).empty())
        return it(wording<"door.blocked", "The {door} is blocked.">);
      break;
    case Handling::lock:
    case Handling::unlock:
      if (handle.how == Handling::unlock && state != DoorState::locked)
        return it(wording<"door.not_locked", "The {door} is not locked.">);
      if (handle.how == Handling::lock && state == DoorState::locked)
        return it(wording<"door.locked_already", "The {door} is locked already.">);
      if (!handle.way.door->key) return it(wording<"door.no_keyhole", "The {door} has no keyhole.">);
      if (handle.how == Handling::lock && state == DoorState::open)
        return it(wording<"door.close_first", "The {door} must be closed first.">);
      if (!keyed) return Refusal{worded<"door.no_key", "You do not have its key.">()};
      break;
  }
  return std::nullopt;
}

void apply(World& world, const HandleDoor& handle) {
  constexpr std::array kResults{DoorState::open, DoorState::closed, DoorState::locked, DoorState::closed};
  const Place here = handle.actor.place();
  const bool was_locked = here.level->door_state(here.spot, handle.way) == DoorState::locked;
  world.emit(DoorHandled{handle.actor.id, here, handle.way.name, handle.way.door, handle.how, was_locked});
  set_door(world, here, handle.way, kResults.at(static_cast<std::size_t>(handle.how)));
}

Objection check(const World& /*world*/, const HandleContainer& handle) {
  const Thing& box = handle.container;
  const auto it = [&](Wording why) { return Refusal{why(name_of(box))}; };
  if (whereabouts(box) != handle.actor.place()) return no_longer_there();
  if (handle.how == Handling::open || handle.how == Handling::close)
    return it(wording<"container.no_lid", "{Container:the} has no lid.">);
  const bool locks = handle.how == Handling::lock;
  if (!box.has_lock()) return it(wording<"container.no_lock", "{Container:the} has no lock.">);
  if (box.is_locked() == locks)
    return it(locks ? wording<"container.locked_already", "{Container:the} is locked already.">
                    : wording<"container.not_locked", "{Container:the} is not locked.">);
  if (!has_key(handle.actor, box.item->key_item))
    return box.is_locked()
               ? it(wording<"container.needs_key", "{Container:the} is locked, and you do not have its key.">)
               : Refusal{worded<"door.no_key", "You do not have its key.">()};
  if (locks && carried(box, box.item->key_item->key) != nullptr)
    return it(wording<"container.holds_own_key", "{Container:the} has its own key in it.">);
  return std::nullopt;
}

void apply(World& world, const HandleContainer& handle) {
  world.ledger.edit(handle.container).locked = handle.how == Handling::lock;
  world.emit(ContainerHandled{handle.actor.id, handle.container.id, handle.how});
}

}  // namespace riffle::world
