#include "world/rules/doors.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

bool has_key(const Thing& actor, const std::optional<DefinitionRef>& key) {
  return key && carried(actor, key->key) != nullptr;
}

void set_one_side(World& world, Place from, const Way& way, DoorState state) {
  from.level->doors[from.level->door_key(from.spot, way)] = state;
  world.ledger.note(*from.level);
}

Place room_beyond(const World& world, Place from, const Way& way) {
  if (way.to) return {from.level, *way.to};
  Level* level = world.level({from.level->key.instance, way.away->zone});
  if (level == nullptr || level->grid() != nullptr) return {};
  const auto spot = way.away->spot.empty() ? level->layout->entrance() : level->layout->find(way.away->spot);
  return spot ? Place{level, *spot} : Place{};
}

}  // namespace

void set_door(World& world, Place from, const Way& way, DoorState state) {
  const bool was_open = from.level->door_state(from.spot, way) == DoorState::open;
  set_one_side(world, from, way, state);
  const Place beyond = room_beyond(world, from, way);
  if (from.level->grid() != nullptr) return stir(world, beyond);
  if (!beyond || beyond == from) return;

  std::optional<Way> back;
  const auto side = parse_direction(way.name);
  for (const Way& other : beyond.level->ways_from(beyond.spot)) {
    if (other.door == nullptr || room_beyond(world, beyond, other) != from) continue;
    if (!back || other.name == (side ? facts(facts(*side).opposite).name : way.name)) back = other;
  }
  if (!back) return;
  set_one_side(world, beyond, *back, state);
  if (was_open == (state == DoorState::open)) return;
  for (Thing* player : witnesses(beyond)) {
    tell(world, *player,
         fmt::format("The {} {} from the other side.", back->door->name, was_open ? "closes" : "opens"));
  }
}

bool can_open(const Thing& actor, Spot from, const Way& way) {
  return actor.place.level->door_state(from, way) != DoorState::locked || has_key(actor, way.door->key);
}

Objection check(const World& /*world*/, const HandleDoor& handle) {
  const Level& level = *handle.actor.place.level;
  if (handle.way.door == nullptr) return Refusal{"There is no door that way."};
  const DoorState state = level.door_state(handle.actor.place.spot, handle.way);
  const auto it = [&](std::string_view is) {
    return Refusal{fmt::format("The {} {}.", handle.way.door->name, is)};
  };
  const bool keyed = has_key(handle.actor, handle.way.door->key);
  switch (handle.how) {
    case Handling::open:
      if (state == DoorState::open) return it("is open already");
      if (state == DoorState::locked && !keyed) return it("is locked, and you do not have its key");
      break;
    case Handling::close:
      if (state != DoorState::open) return it("is closed already");
      if (level.grid() != nullptr && !level.things.at(*handle.way.to).empty()) return it("is blocked");
      break;
    case Handling::lock:
    case Handling::unlock:
      if (handle.how == Handling::unlock && state != DoorState::locked) return it("is not locked");
      if (handle.how == Handling::lock && state == DoorState::locked) return it("is locked already");
      if (!handle.way.door->key) return it("has no keyhole");
      if (handle.how == Handling::lock && state == DoorState::open) return it("must be closed first");
      if (!keyed) return Refusal{"You do not have its key."};
      break;
  }
  return std::nullopt;
}

void apply(World& world, const HandleDoor& handle) {
  constexpr std::array<std::string_view, 4> kPatterns{
      "$n $(open|opens) the $w.", "$n $(close|closes) the $w.", "$n $(lock|locks) the $w.",
      "$n $(unlock|unlocks) the $w."};
  constexpr std::array kResults{DoorState::open, DoorState::closed, DoorState::locked, DoorState::closed};
  const Place here = handle.actor.place;
  const bool unlocks_too =
      handle.how == Handling::open && here.level->door_state(here.spot, handle.way) == DoorState::locked;
  const auto how = static_cast<std::size_t>(handle.how);
  narrate(world, {unlocks_too ? "$n $(unlock and open|unlocks and opens) the $w." : kPatterns.at(how),
                  &handle.actor, nullptr, nullptr, handle.way.door->name});
  set_door(world, here, handle.way, kResults.at(how));
}

Objection check(const World& /*world*/, const HandleLock& handle) {
  const Thing& box = handle.container;
  const auto it = [&](std::string_view is) {
    return Refusal{fmt::format("{} {}.", capitalized(definite(box)), is)};
  };
  if (!box.item || !box.item->key_item) return it("has no lock");
  if (box.locked == handle.lock) return it(box.locked ? "is locked already" : "is not locked");
  if (!has_key(handle.actor, box.item->key_item))
    return box.locked ? it("is locked, and you do not have its key") : Refusal{"You do not have its key."};
  if (handle.lock && carried(box, box.item->key_item->key) != nullptr) return it("has its own key in it");
  return std::nullopt;
}

void apply(World& world, const HandleLock& handle) {
  narrate(world, {handle.lock ? "$n $(lock|locks) $w." : "$n $(unlock|unlocks) $w.", &handle.actor, nullptr,
                  nullptr, definite(handle.container)});
  handle.container.locked = handle.lock;
  world.ledger.note(handle.container);
}

}  // namespace riffle::world
