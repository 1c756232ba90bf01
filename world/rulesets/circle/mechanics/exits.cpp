#include "world/rulesets/circle/mechanics/exits.hpp"

#include "world/engine/rules/walls.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/places.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

Place place_of_zone(const World& world, const std::string& zone_id, std::string_view spot, Place near) {
  const auto zone = world.defs->zone(zone_id);
  Level* level = zone ? level_from(world, *zone, near) : nullptr;
  if (level == nullptr || level->is_closing || lacks_made_room(*level, spot)) return {};
  return place_named(*level, spot);
}

DoorState state_of_side(Place room, std::string_view name) {
  if (const std::optional<Way> way = way_named(room, name)) return room.level->door_state(room.spot, *way);
  const auto set = room.level->state->doors.find({room.spot, std::string{name}});
  return set != room.level->state->doors.end() ? set->second : DoorState::open;
}

}  // namespace

std::optional<MadeExit> exit_from(Place room, std::string_view name) {
  const std::string spot = room.level->layout->name_of(room.spot);
  const bool is_linked = link_named(room, name) != nullptr;
  count_work(cost::kGlance, room.level->state->walls.size());
  for (const WallChange& change : room.level->state->walls) {
    if (change.made && !is_linked && change.spot == spot && change.exit == name) return *change.made;
  }
  const std::optional<Way> way = way_named(room, name);
  if (!way) return std::nullopt;

  MadeExit exit{.zone = way->to ? room.level->key.zone : way->away->zone.str(),
                .spot = way->to ? room.level->layout->name_of(*way->to) : way->away->spot.str()};
  if (way->written != nullptr) exit.description = way->written->description.chars();
  if (const DoorDef* door = way->door) {
    exit.keywords = door->name + " " + door->keywords;
    exit.key = door->key ? door->key->key : "";
    exit.has_door = true;
    exit.keyhole = door->keyhole;
    exit.pickproof = door->pickproof;
    exit.hidden = door->hidden;
  }
  return exit;
}

std::uint32_t bits_of(Place room, std::string_view name, const MadeExit& exit) {
  using namespace exit_bits;
  if (!exit.has_door) return 0;
  const DoorState state = state_of_side(room, name);
  return kDoor | (state != DoorState::open ? kClosed : 0) | (state == DoorState::locked ? kLocked : 0) |
         (exit.pickproof ? kPickproof : 0) | (exit.hidden ? kHidden : 0);
}

Place beyond(const World& world, Place room, const Way& way) {
  return way.to ? Place{room.level, *way.to} : place_of_zone(world, way.away->zone, way.away->spot, room);
}

Place beyond(const World& world, Place room, const MadeExit& exit) {
  return place_of_zone(world, exit.zone, exit.spot, room);
}

bool is_open(Place room, const Way& way) { return room.level->door_state(room.spot, way) == DoorState::open; }

std::string_view opposite_of(std::string_view exit) {
  const std::optional<Direction> side = parse_direction(exit);
  return side ? facts(facts(*side).opposite).name : "none";
}

bool set_side(World& world, Place room, std::string_view name, DoorState state) {
  // Most have a door, and then there is no need to copy their description.
  const std::optional<Way> way = way_named(room, name);
  if (!way || way->door == nullptr) {
    std::optional<MadeExit> exit = exit_from(room, name);
    if (!exit) return false;
    // A link has no door, and a reset must not take the link away to hang one.
    if (link_named(room, name) != nullptr) return true;
    if (!exit->has_door && state != DoorState::open) {
      exit->has_door = true;
      remake_exit(world, room, name, Boxed{*std::move(exit)});
    }
  }
  if (state_of_side(room, name) != state) set_door_state(world, room, {room.spot, std::string{name}}, state);
  return true;
}

}  // namespace riffle::world::circle
