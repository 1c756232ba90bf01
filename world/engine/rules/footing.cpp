#include "world/engine/rules/footing.hpp"

#include "world/engine/sight/paths.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {

bool has_room_for(const Thing& monster, Place place) {
  const Grid* grid = place.level->grid();
  if (grid == nullptr) return room_of(place)->monsters;
  const Point start = point_of(place);
  for (int x = 0; x < width_of(monster); ++x) {
    const Point cell = start + Point{x, 0};
    if (!is_open(grid->tile(cell)) || place.level->is_shut(grid->spot_at(cell))) return false;
  }
  return monster_in(place, width_of(monster), &monster) == nullptr;
}

Place free_place_near(const Thing& monster, Place place) {
  if (place.level->grid() == nullptr) return place;
  const auto is_free = [&](Spot spot) {
    return has_room_for(monster, {place.level, spot}) &&
           place.level->things.first_at(spot, std::mem_fn(&Thing::is_player)) == nullptr;
  };
  const auto passes = [&](Spot from, const Way& way) {
    return place.level->door_state(from, way) == DoorState::open;
  };
  const auto path = find_path(place, {is_free, passes, 100});
  return path && !path->empty() ? Place{place.level, path->front()} : place;
}

Place any_safe_place(Level& level) {
  constexpr int kTries = 30;
  const std::span<const Spot> open = level.layout->open_spots();
  if (open.empty()) return {};
  for (int tried = 0; tried < kTries; ++tried) {
    const Place place{&level, level.combat_rng.pick(open)};
    const bool shut = level.grid() != nullptr && level.is_shut(place.spot);
    if (!is_trapped(place) && !shut && monster_in(place) == nullptr) return place;
  }
  return {&level, level.layout->entrance()};
}

void send_home(World& world, Thing& monster) {
  Body& body = world.ledger.edit_body(monster);
  body.leader = {};
  Level* level = world.level({monster.place().level->key.instance, body.home_zone});
  const Place home = place_named(level != nullptr ? *level : *monster.place().level, body.home_spot);
  relocate(world, monster, free_place_near(monster, home));
}

}  // namespace riffle::world
