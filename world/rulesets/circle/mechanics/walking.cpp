#include "world/rulesets/circle/mechanics/walking.hpp"

#include <fmt/format.h>

#include "world/engine/ai/footwork.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/rules/walking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/room_view.hpp"
#include "world/rulesets/circle/mechanics/dying.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/happy_hour.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/players/move_register.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

constexpr std::size_t kPlayersInATunnel = 2;

/// An arrival that has had its triggers ahead of its event.
struct EarlyArrival {
  StayNumber stay;
};

int move_cost_of(const World& world, Place room) {
  const StatValues& costs = rules_in(world).move_costs;
  const auto found = costs.find(enum_name(facts_of(room).sector));
  return found != costs.end() ? found->second : 1;
}

/// On a grid, only the step into each new square of the size of a room costs anything.
int cost_of_step(const World& world, const Thing& mover, Place to) {
  constexpr int kSide = 2 * kCellsOfARoom + 1;
  if (has_nohassle(mover)) return 0;
  const Place from = mover.place();
  if (to.level == from.level && from.level->grid() != nullptr) {
    const auto square_of = [](Point cell) { return Point{cell.x / kSide, cell.y / kSide}; };
    if (square_of(point_of(from)) == square_of(point_of(to))) return 0;
  }
  return (move_cost_of(world, from) + move_cost_of(world, to)) / 2;
}

bool has_boat(const Thing& creature) {
  return std::ranges::any_of(creature.contents(), [](const Thing* item) {
    return is_a(*item, ItemType::boat) &&
           (item->is_worn() || !item->item->wear || item->item->wear == Slot::held);
  });
}

/// An item that gives this does so for whoever carries it, unless it is one to be worn.
bool has_the_means(const Thing& creature, Affect affect) {
  return has_affect(creature, affect) || std::ranges::any_of(creature.contents(), [&](const Thing* item) {
           return item->item && table_of(*item->item) != nullptr &&
                  table_of(*item->item)->affects.has(affect) &&
                  (!item->item->wear || item->item->wear == Slot::held);
         });
}

Objection check_element(const Thing& mover, Place from, Place to) {
  if (has_nohassle(mover)) return std::nullopt;
  const auto crosses = [&](Sector sector) {
    return facts_of(from).sector == sector || facts_of(to).sector == sector;
  };
  if (crosses(Sector::deep_water) && !has_boat(mover) &&
      !affects_of(mover).has_any_of({Affect::water_walking, Affect::flying}))
    return Refusal{worded<"circle.walk.needs_boat", "The water is deep. You would need a boat.">()};
  if (crosses(Sector::air) && !has_the_means(mover, Affect::flying))
    return Refusal{worded<"circle.walk.needs_flight", "You would have to fly.">()};
  if (crosses(Sector::underwater) && mover.is_player() && !has_the_means(mover, Affect::water_breathing))
    return Refusal{worded<"circle.walk.needs_gills", "You would have to breathe water.">()};
  return std::nullopt;
}

Objection check_admission(const World& world, const Thing& mover, Place to) {
  if (mover.monster && (!is_circle(to) || barrier_between(world, mover, to)))
    return Refusal{worded<"circle.walk.no_way_through", "No way through.">()};
  // A private zone has no place yet, and the step itself finds out whether one can be had.
  if (!to) return std::nullopt;
  if (to.level->is_closed && is_kept_out(**mover.creature->defs, mover, *to.level->zone))
    return Refusal{worded<"circle.walk.not_open_yet", "That part of the world is not open yet.">()};
  if (!is_staff(mover) && has_flag(to, ZoneFlag::closed))
    return Refusal{worded<"circle.walk.closed", "That part of the world is closed.">()};
  if (!is_staff(mover) && has_flag(to, RoomFlag::staff_only))
    return Refusal{worded<"circle.walk.staff_only", "Only the staff may go there.">()};
  if (to.level != mover.place().level) {
    if (Objection objection = check_admits_staff(mover, to)) return objection;
  }
  if (room_of(to) != nullptr && has_flag(to, RoomFlag::tunnel) &&
      only(noticed_in(to), &Thing::is_player).size() >= kPlayersInATunnel)
    return Refusal{worded<"circle.walk.tunnel_full", "There is no room there for one more.">()};
  return std::nullopt;
}

/// Whether the mover is in a state to take a step at all. On a grid, one may close in on a foe.
Objection check_footing(const World& world, const Go& go) {
  const Thing* foe = foe_of(world, go.actor);
  const bool is_held =
      foe != nullptr && (go.actor.place().level->grid() == nullptr || is_in_reach(*foe, go.actor));
  if (is_held && !go.fleeing)
    return Refusal{worded<"circle.cannot.fighting", "You are in a fight. To get away, {!flee}.">()};
  if (position_of(go.actor) < Position::fighting)
    return Refusal{worded<"circle.cannot.until_standing", "You would have to stand first.">()};
  if (is_open(go.actor.place(), go.way) || has_nohassle(go.actor)) return std::nullopt;
  return go.way.door->hidden ? Refusal{worded<"circle.walk.no_way", "You cannot go that way.">()}
                             : check(world, go);
}

void take_along(World& world, Thing& follower, const Move& left) {
  // It could not stand on the leader's stairs, and would get an instance of its own.
  const bool is_carried = left.from.level->grid() != nullptr || left.to.level->grid() != nullptr ||
                          left.from.level->key.instance != left.to.level->key.instance;
  if (is_carried && follower.monster) {
    if (!is_barred(world, follower, left.to))
      move(world, follower, free_place_near(follower, left.to), Travel::exit, left.exit);
    return;
  }
  const std::optional<Way> way = way_named(follower.place(), left.exit);
  const Objection objection = way ? perform(world, Go{follower, *way}) : std::nullopt;
  if (objection && !was_already_told(objection->why)) say_to(world, follower, objection->why);
}

void lead_followers(World& world, const Thing& leader, const Move& left) {
  // Players who follow a player do so by a command of their own, and the engine brings monsters that do not
  // roam.
  const auto follows = [&](const Thing& other) {
    if (!other.creature || body_of(other).leader != leader.id) return false;
    return other.is_player() ? leader.monster != nullptr : has_quality(other, Quality::roams);
  };
  const auto around = leader.is_player() ? non_players_around : things_around;
  for (Thing* follower : only(around(left.from, kFightingRange), follows)) {
    const bool is_still_behind = is_about(*follower) && follower->place().level == left.from.level &&
                                 (left.from.level->grid() != nullptr || follower->place() == left.from);
    if (!is_still_behind || position_of(*follower) != Position::standing) continue;
    say_to(world, *follower,
           worded<"circle.follow.goes_along", "You follow {leader:the}.">(
               name_shown_to(world, *follower, leader)));
    take_along(world, *follower, left);
  }
}

/// A trigger may have taken the mover elsewhere, and that is then the room to be shown.
void show_room(World& world, Thing& mover, const Entered& entered) {
  narrate_news(world);
  if (!is_online(mover)) return;
  if (still_there(world, entered) != nullptr) return show_arrival(world, mover, entered);
  show_surroundings(world, mover, preferences_of(mover).brief);
}

void warn_of_zone(World& world, Thing& player, const Entered& entered) {
  const int advised = entered.to.level->zone->extensions.get<ZoneFacts>().min_level;
  if (entered.from.level != entered.to.level && advised > level_of(player))
    say_to(world, player,
           {worded<"circle.walk.zone_level", "This part of the world is meant for {@level} {level} and up.">(
                advised),
            Color::yellow});
}

void after_walking_in(World& world, Thing& mover, const Entered& entered) {
  const auto is_still_there = [&] { return still_there(world, entered) != nullptr; };
  const std::string_view came_from = opposite_of(entered.exit);
  // From one cell of a grid to the next, only monsters take notice.
  const bool is_new_room = entered.how != Travel::step;
  const bool is_let_in = !is_new_room || (fire_by_chance(world, mover, TriggerType::entry) != 0 &&
                                          is_still_there() && lets_enter(world, mover, came_from));
  if (!is_let_in && is_still_there()) return move(world, mover, entered.from, Travel::scripted);
  if (!is_about(mover)) return;

  if (is_new_room && is_still_there()) overhear_all(world, entered.to, "$n has arrived.", mover);
  if (mover.is_player() && is_still_there()) warn_of_zone(world, mover, entered);
  show_room(world, mover, entered);
  if (!is_still_there()) return;
  if (has_flag(entered.to, RoomFlag::death) && !is_staff(mover)) return spring_death_trap(world, mover);
  if (!is_greeted(world, mover, came_from, is_new_room ? Place{} : entered.from) && is_still_there()) {
    move(world, mover, entered.from, Travel::scripted);
    show_room(world, mover, entered);
  }
}

/// Nobody is sent back into a run that they have left.
bool is_walking_in(const Entered& entered) {
  const bool is_on_foot =
      entered.how == Travel::exit || entered.how == Travel::flight || entered.how == Travel::step;
  return is_on_foot && is_circle(entered.from);
}

/// The six usual sides, whether or not they have an exit, and then any other ways out.
std::vector<std::string_view> sides_to_flee_by(Place room) {
  constexpr std::size_t kUsualSides = 6;
  std::vector<std::string_view> sides{kExitNames.begin(), kExitNames.begin() + kUsualSides};
  for (const Way& way : room.level->ways_from(room.spot)) {
    if (std::ranges::count(sides, way.name) == 0) sides.push_back(way.name);
  }
  return sides;
}

/// Returns whether it got away.
bool flee_from_room(World& world, Thing& creature) {
  constexpr int kTries = 6;
  const Place from = creature.place();
  const std::vector<std::string_view> sides = sides_to_flee_by(from);
  for (int tried = 0; tried < kTries; ++tried) {
    const std::optional<Way> way = way_named(
        from, sides.at(static_cast<std::size_t>(roll(from, 0, static_cast<int>(sides.size()) - 1))));
    if (!way || !is_open(from, *way)) continue;
    if (!has_flag(beyond(world, from, *way), RoomFlag::death))
      return !perform(world, Go{creature, *way, true});
  }
  return false;
}

/// It runs as far as a room is wide. Returns whether it got anywhere.
bool flee_across_grid(World& world, Thing& creature, const Thing* foe) {
  const ActionUnderWay under_way{world};
  int steps = 0;
  for (; steps <= kCellsOfARoom && is_about(creature); ++steps) {
    const bool has_threat = foe != nullptr && are_together(creature, *foe);
    const std::optional<Way> way = way_away_from(world, creature, has_threat ? foe : nullptr);
    if (!way || perform(world, Go{creature, *way, true})) break;
  }
  if (steps > 0 && is_about(creature))
    show(world, {narration<"circle.flee.done", "{Actor} {actor|you=flee|flees}!">, creature.id});
  return steps > 0;
}

void after_logging_in(World& world, Thing& player, const Entered& entered) {
  circle_import::note_played_here(world, player);
  resume_triggers_of(world, player);
  show_room(world, player, entered);
  if (class_of(player) == nullptr && !classes_open_to(player).empty())
    say_to(world, player,
           {worded<"circle.sex.hint", "To be called he or she: {!sex} male, or {!sex} female">(),
            Color::bright_yellow});
  if (happy_hours_left(world) > 0)
    say_to(world, player,
           {worded<"circle.happy.begins", "Happy hour is on! To see its bonuses: {!happyhour}">(),
            Color::bright_yellow});
  is_greeted(world, player, "none");
  if (still_there(world, entered) != nullptr)
    overhear_all(world, entered.to, "$n has entered the game.", player);
  if (still_there(world, entered) != nullptr && !is_unseen_staff(player))
    fire_by_chance(world, entered.to, TriggerType::login, {.actor = &player});
}

}  // namespace

Objection fire_before_step(World& world, const Go& go) {
  Thing& mover = go.actor;
  const Place from = mover.place();
  if (check_footing(world, go)) return std::nullopt;
  if (!lets_leave(world, mover, go.way) || mover.place() != from) return already_told();
  const bool is_heard =
      from.level->grid() == nullptr && !has_affect(mover, Affect::sneaking) && has_scripted_monster(from);
  if (is_heard && !check_step(world, go))
    overhear_all(world, from, fmt::format("$n leaves {}.", go.way.name), mover);
  return std::nullopt;
}

Objection check_step(const World& world, const Go& go) {
  if (Objection objection = check_footing(world, go)) return objection;
  const Thing& mover = go.actor;
  const Place from = mover.place();
  const Place to = beyond(world, from, go.way);
  const Thing* master = is_charmed(mover) ? leader_of(world, mover) : nullptr;
  if (master != nullptr && master->place() == from && from.level->grid() == nullptr)
    return Refusal{worded<"circle.walk.charmed", "You cannot bear to leave your master.">()};
  if (Objection objection = check_element(mover, from, to)) return objection;
  if (Objection objection = check_admission(world, mover, to)) return objection;
  if (mover.is_player() && moves_left(mover) < cost_of_step(world, mover, to))
    return Refusal{
        worded<"circle.walk.tired",
               "You are too tired to take another step. To get your {@moves} back sooner: {!rest}">()};
  if (!has_nohassle(mover)) return check(world, go);
  Go past_any_door = go;
  past_any_door.way.door = nullptr;
  return check(world, past_any_door);
}

void apply_step(World& world, const Go& go) {
  const Place from = go.actor.place();
  if (go.actor.is_player())
    spend_moves(world, go.actor, cost_of_step(world, go.actor, beyond(world, from, go.way)));
  apply(world, go);

  // A trigger that has had someone walk goes on only after what the step sets off.
  Thing& mover = go.actor;
  const bool is_between_rooms = is_about(mover) && mover.place() != from && is_circle(mover.place()) &&
                                from.level->grid() == nullptr && mover.place().level->grid() == nullptr;
  if (pulses_of(world).running.empty() || go.fleeing || !is_between_rooms) return;
  const Entered entered{{mover.id, from, mover.place(), Travel::exit, go.way.name, mover.creature->stay}};
  narrate_news(world);
  after_entering(world, entered);
  if (still_there(world, entered) != nullptr)
    mover.creature->mind.extensions.fill<EarlyArrival>() = {entered.stay};
}

void after_leaving(World& world, const Left& left) {
  Thing* mover = world.things.find(left.mover);
  if (mover == nullptr) return;
  if (const Thing* foe = foe_of(world, *mover); foe == nullptr || !are_together(*mover, *foe))
    part_from_foes(world, *mover);
  if (left.how == Travel::logout) overhear_all(world, left.from, "$n has left the game.", *mover);
}

void after_entering(World& world, const Entered& entered) {
  Thing* mover = still_there(world, entered);
  if (mover == nullptr) return;
  const EarlyArrival* early = mover->creature->mind.extensions.find<EarlyArrival>();
  if (early != nullptr && early->stay == entered.stay) return;
  if (mover->is_player()) wake_zone(world, *entered.to.level);

  if (mover->monster && entered.from.level != entered.to.level) set_going(world, *mover);
  if (is_walking_in(entered)) {
    after_walking_in(world, *mover, entered);
    if (entered.how == Travel::exit && mover->place() == entered.to) lead_followers(world, *mover, entered);
  } else if (entered.how == Travel::login || entered.how == Travel::first_login) {
    after_logging_in(world, *mover, entered);
  } else if (entered.how != Travel::scripted) {
    show_room(world, *mover, entered);
    is_greeted(world, *mover, "none");
  }
  if (mover->is_player() && is_about(*mover)) note_arrival(world, *mover);
}

void flee(World& world, Thing& creature) {
  if (position_of(creature) < Position::fighting)
    return say_to(world, creature, worded<"circle.flee.cannot", "You are in no state to run.">());
  const Thing* foe = foe_of(world, creature);
  const int loss = foe != nullptr && creature.is_player()
                       ? evaluate_for(world, rules_in(world).flight_loss, creature, foe)
                       : 0;
  const bool on_grid = creature.place().level->grid() != nullptr;
  if (on_grid ? flee_across_grid(world, creature, foe) : flee_from_room(world, creature)) {
    part_from_foes(world, creature);
    if (loss > 0) change_experience(world, creature, -loss);
  } else if (is_about(creature)) {
    show(world, {narration<"circle.flee.failed",
                           "{Actor} {actor|you=try|tries} to flee, and {actor|you=find|finds} no way out!">,
                 creature.id});
  }
}

void transport(World& world, Thing& creature, Place to) {
  if (is_barred(world, creature, to)) return;
  part_from_foes(world, creature);
  move(world, creature, creature.monster ? free_place_near(creature, to) : to, Travel::scripted);
  if (creature.is_player()) wake_zone(world, *to.level);
}

std::vector<Place> rooms_next_to(const World& world, Place room) {
  std::vector<Place> rooms;
  if (room.level->grid() != nullptr) return rooms;
  for (const Way& way : room.level->ways_from(room.spot)) {
    if (const Place next = beyond(world, room, way); next && next != room && is_open(room, way))
      rooms.push_back(next);
  }
  return rooms;
}

}  // namespace riffle::world::circle
