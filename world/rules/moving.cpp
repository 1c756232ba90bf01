#include "world/rules/moving.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/fighting.hpp"
#include "world/rules/goals.hpp"
#include "world/rules/instances.hpp"
#include "world/rules/resets.hpp"
#include "world/rules/shows.hpp"
#include "world/rules/spawning.hpp"
#include "world/sight/paths.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

bool same_adventure(const Level* one, const Level* other) {
  return one != nullptr && other != nullptr && one->key.instance == other->key.instance &&
         one->zone->adventure() == other->zone->adventure();
}

Spot any_safe_spot(Level& level) {
  constexpr int kTries = 30;
  const std::span<const Spot> open = level.layout->open_spots();
  for (int tried = 0; tried < kTries; ++tried) {
    const Place place{&level, level.luck.pick(open)};
    const bool shut = level.grid() != nullptr && level.is_shut(place.spot);
    if (!is_trapped(place) && !shut && monster_in(place) == nullptr) return place.spot;
  }
  return level.layout->entrance();
}

/// Going back up within an adventure, one comes out on the stairs that lead down.
Place stairs_down_to(Place arrival, const Level& below) {
  const Grid* grid = arrival.level->grid();
  if (grid == nullptr) return arrival;
  for (Spot spot; spot.value < grid->tiles.size(); ++spot.value) {
    const auto way =
        grid->tiles[spot.value] == Tile::stairs_on ? way_named({arrival.level, spot}, "down") : std::nullopt;
    if (way && way->away != nullptr && way->away->zone == below.key.zone) return {arrival.level, spot};
  }
  return arrival;
}

/// Players who follow take the same exit by a command of their own, in their own time.
void lead_players(World& world, const Thing& leader, const Way& way) {
  for (Thing* other : witnesses(leader.place)) {
    if (other->creature->leader != leader.id || !seat_of(*other).queue.empty() || !seat_of(*other).linked)
      continue;
    tell(world, *other, fmt::format("You follow {}.", name_of(leader)));
    seat_of(*other).queue.push_back({.text = fmt::format("go {}", way.name), .expanded = true});
    rouse(world, *other, world.now);
  }
}

void meet_neighbors(World& world, Thing& creature, Place from) {
  const Place here = creature.place;
  const Level& level = *here.level;
  for (Thing* other :
       level.grid() != nullptr ? level.things.near(point_of(here), 1) : level.things.at(here.spot)) {
    if (creature.gone || creature.place != here) return;
    if (other->gone || !other->creature || other->is_player() == creature.is_player() ||
        !are_adjacent(here, other->place))
      continue;
    Thing& monster = other->monster ? *other : creature;
    Thing& player = other->monster ? creature : *other;
    if (!level.takes_turns() && monster.monster->hostile && &monster == other)
      rouse(world, monster, world.now + level.zone->round);
    // On a `turns` grid a monster's move must not touch anyone but its quarry, who is the one not thinking.
    if (are_adjacent(from, other->place) ||
        (level.takes_turns() && &monster == &creature && monster.creature->quarry != player.id))
      continue;
    if (monster.monster->behavior == Behavior::follow) start_following(world, monster, player);
    set_off(world, monster, {.on = Trigger::met, .actor = &player});
  }
}

void spring_effects(World& world, Thing& player, bool new_level) {
  const Place here = player.place;
  const Occasion entered{.on = Trigger::entered, .actor = &player};
  if (new_level) set_off(world, *here.level, entered);
  if (player.place == here) set_off(world, here, entered);
  for (Thing* thing : here.level->things.at(here.spot)) {
    if (thing->item && !thing->gone && player.place == here) set_off(world, *thing, entered);
  }
}

void enter_level(World& world, Thing& player, bool was_awake) {
  Level& level = *player.place.level;
  Seat& seat = seat_of(player);
  seat.camera.reset();
  player.creature->turns_in_fight = 0;
  if (!was_awake) wake_monsters(world, level);
  join_instance(world, player);
}

void note_departure(World& world, Level& level) {
  if (level.players.empty()) run_overdue_reset(world, level);
}

void arrive(World& world, Thing& player, Place from) {
  const Place here = player.place;
  const bool new_level = from.level != here.level;
  Seat& seat = seat_of(player);
  seat.close_up.reset();
  seat.resting = false;
  stop_watching(world, player);
  if (new_level && !here.level->zone->description.empty()) tell(world, player, here.level->zone->description);
  remember_surroundings(world, player);
  const std::optional<Walk>& walk = seat_of(player).walk;
  const bool is_passing = !new_level && walk && (!walk->path.empty() || is_generated_room(player.place));
  show_surroundings(world, player, is_passing || player.character->preferences.brief);
  if (new_level) take_up_goal(world, player);
  if (here.level->grid() != nullptr) gather_treasure(world, player);
  if (player.place == here) spring_effects(world, player, new_level);
  if (player.place == here) meet_neighbors(world, player, from);
  if (player.place == here) check_arrival(world, player);
}

}  // namespace

PlaceRef start_of(const World& world) {
  if (auto place = world.atlas->place(world.settings.start)) return *std::move(place);
  const ZoneDef* best = nullptr;
  const auto rank = [](const ZoneDef& zone) {
    return std::tuple{!zone.is_private, !zone.show, zone.kind == ZoneKind::rooms, !zone.maze,
                      zone.part_of.empty()};
  };
  for (const auto& [id, zone] : world.atlas->zones) {
    if (zone->has_places() && (best == nullptr || rank(*zone) > rank(*best))) best = zone.get();
  }
  return {.zone = best != nullptr ? best->id : ""};
}

PlaceRef home_of(const World& world) {
  if (auto place = world.atlas->place(world.settings.home)) return *std::move(place);
  PlaceRef home = start_of(world);
  for (std::size_t hops = 0; hops < world.atlas->zones.size(); ++hops) {
    const auto zone = world.atlas->zone(home.zone);
    if (!zone->is_private || !zone->back) break;
    home = *zone->back;
  }
  return home;
}

Objection check_entry(const World& world, const Thing& traveler, const PlaceRef& place) {
  const auto zone = world.atlas->zone(place.zone);
  if (!zone || !zone->has_places()) return Refusal{"That way leads nowhere any more."};
  const Level* here = traveler.place.level;
  if (here != nullptr && here->zone->adventure() == zone->adventure()) return std::nullopt;
  if (zone->is_private && !instance_for(world, traveler, *zone) &&
      std::ssize(world.instances) >= world.settings.instances) {
    return Refusal{"Too many adventures are under way just now. Please try again in a while."};
  }
  const bool weighty = zone->is_private || (traveler.character && traveler.character->attempt) ||
                       (here != nullptr && here->zone->is_private);
  return weighty ? check_storage(world) : std::nullopt;
}

Place resolve(World& world, const Thing& traveler, const PlaceRef& place) {
  const bool stays = place.written == PlaceRef::kAnywhere && traveler.place;
  const auto zone = stays ? traveler.place.level->zone : world.atlas->zone(place.zone);
  if (!zone || !zone->has_places()) return {};
  InstanceId instance;
  if (zone->is_private) {
    const auto existing = instance_for(world, traveler, *zone);
    instance = existing ? *existing : open_instance(world, zone->adventure());
  }
  Level* level = world.level({instance, zone->id});
  if (level == nullptr) return {};
  if (place.spot == PlaceRef::kAnywhere) return {level, any_safe_spot(*level)};
  return nearest_open({level, level->layout->find(place.spot).value_or(level->layout->entrance())});
}

bool has_room_for(const Thing& creature, Place place) {
  const Grid* grid = place.level->grid();
  if (grid == nullptr) return room_of(place)->monsters;
  const Point start = point_of(place);
  for (int x = 0; x < width_of(creature); ++x) {
    const Point cell = start + Point{x, 0};
    if (!is_open(grid->tile(cell)) || place.level->is_shut(grid->spot_at(cell))) return false;
  }
  return monster_in(place, width_of(creature), &creature) == nullptr;
}

Place free_place_near(const World& world, const Thing& monster, Place place) {
  if (place.level->grid() == nullptr) return place;
  const auto is_free = [&](Spot spot) {
    return has_room_for(monster, {place.level, spot}) &&
           place.level->things.first_at(spot, std::mem_fn(&Thing::is_player)) == nullptr;
  };
  const auto passes = [&](Spot from, const Way& way) {
    return place.level->door_state(from, way) == DoorState::open;
  };
  const auto path = find_path(world, place, {is_free, passes, 100});
  return path && !path->empty() ? Place{place.level, path->front()} : place;
}

Objection check(const World& world, const Go& go) {
  const Place here = go.actor.place;
  if (here.level->door_state(here.spot, go.way) != DoorState::open) {
    return Refusal{fmt::format("The {} is closed. Try: open {}", go.way.door->name, go.way.name)};
  }
  if (go.actor.monster) {
    if (!go.way.to || !has_room_for(go.actor, {here.level, *go.way.to})) return Refusal{};
    const bool taken = here.level->grid() != nullptr &&
                       here.level->things.first_at(*go.way.to, std::mem_fn(&Thing::is_player)) != nullptr;
    return taken ? Objection{Refusal{}} : std::nullopt;
  }
  if (here.level->grid() == nullptr && !go.fleeing && engaged_foe(world, go.actor) != nullptr) {
    return Refusal{"You are in a fight. To get away, flee."};
  }
  return go.way.to ? std::nullopt : check_entry(world, go.actor, *go.way.away);
}

void apply(World& world, const Go& go) {
  const Place from = go.actor.place;
  Place to = go.way.to ? Place{from.level, *go.way.to} : resolve(world, go.actor, *go.way.away);
  if (!to) return;
  const ZoneDef& zone = *from.level->zone;
  if (zone.back && go.way.away == &*zone.back && zone.back->spot.empty() &&
      same_adventure(from.level, to.level))
    to = stairs_down_to(to, *from.level);

  const auto side = parse_direction(go.way.name);
  const bool is_step = from.level->grid() != nullptr && side && facts(*side).offset != Point{};
  if (is_step) return transport(world, go.actor, to, {});

  const std::string way = side ? std::string{go.way.name} : fmt::format("({})", go.way.name);
  narrate(world, {.pattern = go.fleeing ? "$n $(flee|flees) $w!" : "$n leaves $w.",
                  .actor = &go.actor,
                  .words = way,
                  .tells_actor = go.fleeing});
  if (go.actor.is_player() && !go.fleeing && from.level->grid() == nullptr)
    lead_players(world, go.actor, go.way);
  if (!side) return transport(world, go.actor, to, "$n arrives.");
  const std::string_view origin = side == Direction::up     ? "below"
                                  : side == Direction::down ? "above"
                                                            : facts(facts(*side).opposite).name;
  transport(world, go.actor, to,
            facts(*side).offset == Point{} ? "$n arrives from $w." : "$n arrives from the $w.", origin);
}

void transport(World& world, Thing& creature, Place to, std::string_view arrival, std::string_view words) {
  const Place from = creature.place;
  const bool is_player = creature.is_player();
  const bool stays_within = same_adventure(from.level, to.level);
  // On a grid, followers walk by themselves. They are brought along only where they could not.
  const std::vector<Thing*> followers =
      is_player && from && !arrival.empty() ? followers_of(creature) : std::vector<Thing*>{};
  if (is_player && from && !stays_within) leave_goal(world, creature, to);

  const bool was_awake = to.level->is_awake();
  relocate(world, creature, to);
  if (from && (!is_player || from.level->grid() != nullptr)) stir(world, from);
  if (to.level->grid() != nullptr) stir(world, to);
  if (!arrival.empty())
    narrate(world, {.pattern = arrival, .actor = &creature, .words = words, .tells_actor = false});
  if (!is_player) return meet_neighbors(world, creature, from);

  if (from.level != to.level) enter_level(world, creature, was_awake);
  for (Thing* follower : followers) {
    if (follower->gone) continue;
    if (stays_within) relocate(world, *follower, free_place_near(world, *follower, to));
    if (!stays_within) follower->creature->leader = {};
    world.ledger.note(*follower);
  }
  if (from && from.level != to.level) note_departure(world, *from.level);
  if (from && !stays_within) quit_instance(world, creature, from.level->key.instance);
  arrive(world, creature, from);
}

void appear(World& world, Thing& player, Place place, bool is_new) {
  const bool was_awake = place.level->is_awake();
  relocate(world, player, place);
  enter_level(world, player, was_awake);
  narrate(world, {.pattern = "$n has joined the game.", .actor = &player, .tells_actor = false});
  if (is_new) return arrive(world, player, {});
  remember_surroundings(world, player);
  show_surroundings(world, player);
  if (player.character->attempt) tell(world, player, goal_statement(world, player));
  take_up_goal(world, player);
  for (Thing* thing :
       place.level->takes_turns() ? std::vector<Thing*>{} : place.level->things.at(place.spot)) {
    if (thing->monster && thing->monster->hostile) rouse(world, *thing, world.now + place.level->zone->round);
  }
}

void disappear(World& world, Thing& player) {
  Level& level = *player.place.level;
  stop_watching(world, player);
  narrate(world, {.pattern = "$n has left the game.", .actor = &player, .tells_actor = false});
  player.character->away_at = saved_form(player.place);
  relocate(world, player, Place{});
  world.agenda.cancel(player.creature->next_act);
  player.creature->foe = player.creature->leader = {};
  note_departure(world, level);
  let_instance_idle(world, level.key.instance);
}

Ticks pace_of(const Thing& monster) {
  const Level& level = *monster.place.level;
  return monster.monster->pace.value_or(
      level.zone->pace.value_or(level.grid() != nullptr ? Ticks{8} : seconds(4)));
}

void wake_monsters(World& world, Level& level) {
  if (!level.trickle_timer) book_trickle(world, level);
  if (level.takes_turns() || (level.zone->show && !level.show_is_on)) return;
  for (Thing* thing : level.things.all()) {
    if (!thing->monster) continue;
    // In a show all move together, so that each frame is one step.
    const std::int64_t pace = std::min(pace_of(*thing), seconds(3600)).count;
    rouse(world, *thing, world.now + Ticks{level.zone->show ? pace : 1 + pace / 2 + level.whims.below(pace)});
  }
}

}  // namespace riffle::world
