#include "world/rules/moving.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/finding.hpp"
#include "world/commands/stepping.hpp"
#include "world/documents/diagnostic.hpp"
#include "world/rules/goals.hpp"
#include "world/sight/paths.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/grid_view.hpp"
#include "world/view/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLongestRun = 100;

Outcome no_such_way(const Call& call, const WayChoice& choice) {
  if (!choice.rivals.empty()) return refused(fmt::format("Do you mean {}?", listed(choice.rivals, "or")));
  std::vector<std::string_view> names;
  for (const Way& way : call.level().ways_from(call.actor.place.spot)) names.push_back(way.name);
  const auto near = parse_direction(lowercase(call.args)) ? std::nullopt : nearest(call.args, names);
  return refused(near ? fmt::format("You cannot go that way. Did you mean \"{}\"?", *near)
                      : "You cannot go that way.");
}

Outcome run_of_steps(const Call& call, std::string_view keys) {
  if (keys.size() > kLongestRun) return refused(fmt::format("A run has at most {} steps.", kLongestRun));
  Walk walk;
  for (const char key : keys)
    walk.steps.push_back(key == 'h'   ? Direction::west
                         : key == 'j' ? Direction::south
                         : key == 'k' ? Direction::north
                                      : Direction::east);
  std::ranges::reverse(walk.steps);
  return keys.size() == 1 ? take_step(call, walk.steps.front()) : start_walk(call, std::move(walk));
}

Outcome go(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const std::string word = call.args == "<" ? "up" : call.args == ">" ? "down" : lowercase(call.args);
  if (call.on_grid()) {
    if (word.find_first_not_of("hjkl") == std::string::npos) return run_of_steps(call, word);
    if (const auto side = parse_direction(word)) return take_step(call, *side);
  }
  const WayChoice choice = choose_way(call.actor.place, word);
  return choice.way ? take_way(call, *choice.way) : no_such_way(call, choice);
}

Outcome handle(const Call& call, Handling how) {
  std::vector<Way> doors = call.level().ways_from(call.actor.place.spot);
  const WayChoice named = choose_way(call.actor.place, call.args);
  if (named.way && (named.is_exact || named.way->door != nullptr))
    return call.attempt(HandleDoor{call.actor, *named.way, how});
  std::erase_if(doors, [&](const Way& way) {
    return way.door == nullptr ||
           !(call.args.empty() || fits(call.args, keywords_of(way.door->name + " door")));
  });
  // Of several doors, the one that is meant is the one that the deed can be done to.
  std::vector<Way> possible = doors;
  std::erase_if(possible, [&](const Way& way) {
    return check(call.world, HandleDoor{call.actor, way, how}).has_value();
  });
  if (possible.size() > 1)
    return refused(fmt::format("Which way: {} or {}?", possible[0].name, possible[1].name));
  if (!doors.empty())
    return call.attempt(HandleDoor{call.actor, possible.empty() ? doors.front() : possible.front(), how});
  if (call.args.empty()) return refused("There is no door here.");

  const Choices box = choose_nearby(call.actor, call.args);
  if (!box) return refused(box.why_not);
  if (how == Handling::open && box.one().is_container() && !box.one().locked) {
    return call.reply(box.one().contents.empty()
                          ? "It is empty."
                          : fmt::format("It holds {}.", list_names(box.one().contents)));
  }
  if (how == Handling::close) return refused("There is no need to close that.");
  return call.attempt(HandleLock{call.actor, box.one(), how == Handling::lock});
}

Outcome recall(const Call& call) {
  if (in_fight(call.world, call.actor)) return refused("You cannot recall in a fight.");
  const PlaceRef home = home_of(call.world);
  if (const Objection objection = check_entry(call.world, call.actor, home)) return refused(objection->why);
  leave_keys_mode(call.world, call.actor);
  if (call.me().attempt) forfeit_goal(call.world, call.actor);
  narrate(call.world, {"$n $(think|thinks) of home, and $(fade|fades) away.", &call.actor});
  transport(call.world, call.actor, resolve(call.world, call.actor, home), "$n appears out of nowhere.");
  take_up_goal(call.world, call.actor);
  return took_turn();
}

Outcome search(const Call& call) {
  const Level& level = call.level();
  bool found = false;
  for (Thing* thing : call.on_grid() ? level.things.near(point_of(call.actor.place), 2)
                                     : level.things.at(call.actor.place.spot)) {
    if (!thing->is_hidden() ||
        (call.on_grid() && !is_line_clear(level, point_of(call.actor.place), point_of(thing->place))))
      continue;
    thing->known = found = true;
    call.world.ledger.note(*thing);
    const std::string where =
        call.on_grid() ? ": " + bearing(point_of(call.actor.place), point_of(thing->place)) : "";
    narrate(call.world, {"$n $(find|finds) $o$w!", &call.actor, nullptr, thing, where});
  }
  if (!found) call.reply("You search, and find nothing.");
  if (found && call.on_grid()) show_surroundings(call.world, call.actor);
  return took_turn();
}

Outcome track(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Level& level = call.level();
  if (level.zone->maze && !level.zone->maze->track) return refused("No trail can be followed in this maze.");
  const auto allows = [&](Spot spot) {
    return level.layout->room(spot) == nullptr || level.layout->room(spot)->track;
  };
  if (!allows(call.actor.place.spot)) return refused("No trail can be followed from here.");
  const auto is_quarry = [&](const Thing& thing) {
    return thing.creature && &thing != &call.actor &&
           !(thing.monster && thing.creature->leader == call.actor.id) &&
           fits(call.args, keywords_for(thing));
  };
  const auto path = find_path(call.world, call.actor.place,
                              {[&](Spot spot) { return level.things.first_at(spot, is_quarry) != nullptr; },
                               [&](Spot, const Way& way) { return allows(*way.to); }, 20'000});
  if (!path) return refused(fmt::format("You find no trail of {} in this zone.", in_quotes(call.args)));
  if (path->empty()) return call.reply("The trail ends right here.");
  return call.reply(fmt::format("The trail leads {}.", way_to(call.actor.place, path->back())->name));
}

Command door_command(std::string name, Handling how, std::string help) {
  return {.name = name,
          .pace = Pace::turn,
          .usage = name + " DOOR | EXIT | CONTAINER",
          .help = std::move(help),
          .run = [how](const Call& call) { return handle(call, how); }};
}

}  // namespace

Outcome take_way(const Call& call, const Way& way) {
  if (call.on_grid() && way.to) {
    if (call.level().door_state(call.actor.place.spot, way) != DoorState::open)
      return call.attempt(HandleDoor{call.actor, way, Handling::open});
    // Those who mean no harm are passed like other players, so that none can block a passage.
    Thing* monster = monster_in({&call.level(), *way.to});
    const bool is_foe = monster != nullptr && monster->creature->leader == ThingId{} &&
                        (monster->monster->hostile || monster->creature->foe == call.actor.id);
    if (is_foe && !monster->monster->invulnerable && !is_peaceful(call.actor.place) &&
        !call.level().zone->show)
      return call.attempt(Strike{call.actor, *monster});
  }
  return call.attempt(Go{call.actor, way});
}

Outcome take_step(const Call& call, Direction side) {
  const Point offset = facts(side).offset;
  if (std::optional<Point>& you = call.seat().close_up;
      you && offset != Point{} && kCloseUp.contains(*you + offset)) {
    you = *you + offset;
    show_surroundings(call.world, call.actor);
    return done();
  }
  if (const auto way = way_named(call.actor.place, facts(side).name)) return take_way(call, *way);
  if (offset != Point{}) return refused("You cannot go that way.");
  const Tile stairs = side == Direction::up ? Tile::stairs_back : Tile::stairs_on;
  if (call.level().grid()->tiles[call.actor.place.spot.value] == stairs)
    return refused("These stairs lead nowhere. To go home, recall.");
  return refused(fmt::format("There are no stairs {} here. If you have seen some: travel {}",
                             facts(side).name, static_cast<char>(stairs)));
}

std::vector<Command> moving_commands() {
  return {
      {.name = "go",
       .aliases = {"enter"},
       .pace = Pace::turn,
       .usage = "go EXIT",
       .help = "Take an exit. Its name alone will do, and so will n, se and the like. On a grid, h j k l "
               "step left, down, up and right, a run "
               "such as lllj takes each step, and < and > take the stairs.",
       .run = go},
      door_command("open", Handling::open, "Open a door, unlocking it if you have its key."),
      door_command("close", Handling::close, "Close a door."),
      door_command("lock", Handling::lock, "Lock a door or a container, if you have its key."),
      door_command("unlock", Handling::unlock, "Unlock a door or a container, if you have its key."),
      {.name = "wait",
       .aliases = {"."},
       .pace = Pace::turn,
       .help = "Let a turn pass.",
       .run =
           [](const Call& call) {
             if (call.on_grid()) show_surroundings(call.world, call.actor);
             if (!call.on_grid()) call.reply("Time passes.");
             return took_turn();
           }},
      {.name = "search",
       .pace = Pace::turn,
       .help = "Look for traps and hidden things: in the room, or within two cells.",
       .run = search},
      {.name = "track",
       .usage = "track NAME",
       .help = "Learn the first step toward a player or monster in this zone. Most mazes defeat it.",
       .run = track},
      {.name = "recall",
       .aliases = {"home"},
       .pace = Pace::turn,
       .help = "Go home from anywhere, but not from a fight. It gives up a goal.",
       .run = recall},
  };
}

}  // namespace riffle::world
