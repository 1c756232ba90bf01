#include "world/engine/ai/patrolling.hpp"

#include <algorithm>

#include "world/engine/ai/footwork.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/walking.hpp"
#include "world/engine/sight/paths.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostSpotsBetweenStops = 10'000;

/// Null for a stop in another zone than the monster is in.
Place stop_at(const Thing& monster, std::size_t index) {
  const PlaceRef& stop = monster.monster->patrol[index % monster.monster->patrol.size()];
  Level& level = *monster.place().level;
  return stop.zone == level.key.zone ? place_named(level, stop.spot) : Place{};
}

/// After a restart it goes on from where it stands, if that is on its route.
std::size_t first_stop(const Thing& monster) {
  for (std::size_t index = 0; index < monster.monster->patrol.size(); ++index) {
    if (stop_at(monster, index) == monster.place()) return index;
  }
  return 0;
}

}  // namespace

void patrol(World& world, Thing& monster) {
  std::optional<std::uint32_t>& next = monster.creature->mind.next_stop;
  if (!next) next = static_cast<std::uint32_t>(first_stop(monster));
  if (stop_at(monster, *next) == monster.place()) ++*next;
  const Place stop = stop_at(monster, *next);

  const Level& level = *monster.place().level;
  const auto may_take = [&](Spot from, const Way& way) {
    const RoomDef* room = level.layout->room(*way.to);
    return can_open(monster, from, way) && (room == nullptr || room->monsters);
  };
  const auto path = stop ? find_path(monster.place(), {[&](Spot spot) { return spot == stop.spot; }, may_take,
                                                       kMostSpotsBetweenStops})
                         : std::nullopt;
  if (!path) {
    ++*next;
    return;
  }
  // A stop that is named twice running is a pause.
  if (path->empty()) return;

  const Way way = *way_to(monster.place(), path->back());
  if (level.door_state(monster.place().spot, way) != DoorState::open) {
    perform(world, HandleDoor{monster, way, Handling::open});
  } else if (!objection_to(world, Go{monster, way})) {
    perform(world, Go{monster, way});
  } else if (path->size() == 1) {
    ++*next;
  } else {
    step_toward(world, monster, stop);
  }
}

}  // namespace riffle::world
