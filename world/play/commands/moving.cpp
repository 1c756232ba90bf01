

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/goals.hpp"
#include "world/engine/rules/walking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/confirming.hpp"
#include "world/play/commands/stepping.hpp"
#include "world/play/commands/tracking.hpp"
#include "world/play/grammar/selection.hpp"
#include "world/play/grammar/ways.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/tiles.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLongestRun = 100;

Result no_such_way(const Call& call, const WayChoice& choice) {
  if (!choice.rivals.empty()) return refused(which_of(choice.rivals));
  std::vector<std::string_view> names;
  for (const Way& way : obvious_ways_from(call.actor.place())) names.push_back(exit_name(way.name));
  const auto near = read_direction(call.args) ? std::nullopt : nearest(call.args, names);
  return refused(
      near ? worded<"move.no_way_but_near", "You cannot go that way. Did you mean \"{exit}\"?">(*near)
           : worded<"move.no_way", "You cannot go that way.">());
}

Result run_of_steps(const Call& call, std::string_view keys) {
  if (keys.size() > kLongestRun)
    return refused(worded<"move.too_many_steps", "A run has at most {most} steps.">(kLongestRun));
  Walk walk;
  constexpr std::array kSides{Direction::west, Direction::south, Direction::north, Direction::east};
  for (const char key : keys) walk.steps.push_back(kSides.at(std::string_view{"hjkl"}.find(key)));
  std::ranges::reverse(walk.steps);
  if (keys.size() == 1) return take_step(call, walk.steps.front());
  return call.actor.is_player()
             ? start_walk(call, std::move(walk))
             : refused(worded<"move.one_step_only", "A monster takes one step at a time.">());
}

Result go(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  std::string word = lowercase(call.args);
  if (word == "<") word = "up";
  if (word == ">") word = "down";
  if (call.on_grid()) {
    if (const auto side = read_direction(word)) return take_step(call, *side);
    if (word.find_first_not_of("hjkl") == std::string::npos) return run_of_steps(call, word);
  }
  const WayChoice choice = choose_way(call.actor.place(), word);
  return choice.way ? take_way(call, *choice.way) : no_such_way(call, choice);
}

Result search(const Call& call) {
  const std::string_view where = without_leading(call.args, {small_word<"the">});
  if (where.empty() || word_list<"search.all_around", "here, room, floor, ground">.has(where))
    return call.attempt(Search{call.actor});
  return refused(
      worded<"search.how",
             "To search all around you, type {!search} by itself. To see into something, {!examine} it.">());
}

Result recall(const Call& call) {
  if (!call.args.empty() && !small_word<"home">.has(call.args)) return wrong_usage();
  if (is_in_run(call.actor) && !objection_to(call.world, Recall{call.actor})) {
    if (auto question =
            ask_first(call, line_for("recall"),
                      worded<"recall.ends_run", "That ends your run, with the score that you have now.">()))
      return *question;
  }
  if (!objection_to(call.world, Recall{call.actor})) leave_keys_mode(call.world, call.actor);
  return call.attempt(Recall{call.actor});
}

/// Before a step into a hazard, or out of an adventure whose goal is half met.
std::optional<Result> ask_before_taking(const Call& call, const Way& way) {
  if (!call.actor.is_player() || objection_to(call.world, Go{call.actor, way})) return std::nullopt;
  const std::string line = line_for("go", way.name);
  if (const TerrainDef* terrain = way.to ? terrain_at({&call.level(), *way.to}) : nullptr) {
    if (!terrain->hazard || terrain == terrain_at(call.actor.place())) return std::nullopt;
    return ask_first(call, line,
                     worded<"move.into_hazard", "That would take you into {terrain}.">(terrain->name));
  }
  const auto beyond = way.to ? nullptr : call.world.defs->zone(way.away->zone);
  if (!beyond || beyond->adventure() == call.level().zone->adventure() ||
      !would_forfeit_by_leaving(call.world, call.actor))
    return std::nullopt;
  const GoalProgress progress = goal_progress(call.world, call.actor, call.actor.place());
  return ask_first(
      call, line,
      worded<"goal.leaving_forfeits", "If you leave now you lose the goal: you have {done} of {needed}.">(
          progress.done, progress.needed),
      Insisting::confirms);
}

}  // namespace

Result take_way(const Call& call, const Way& way) {
  if (call.on_grid() && way.to) {
    if (call.level().door_state(call.actor.place().spot, way) != DoorState::open)
      return call.attempt(HandleDoor{call.actor, way, Handling::open});
    // Those who mean no harm are passed like other players, so that none can block a passage.
    Thing* monster = call.actor.is_player() ? monster_in({&call.level(), *way.to}) : nullptr;
    const bool is_foe = monster != nullptr && monster->creature->body->leader == ThingId{} &&
                        (monster->monster->hostile || monster->creature->fight.foe == call.actor.id);
    if (is_foe && !monster->monster->invulnerable && !is_peaceful(call.actor.place()) &&
        !call.level().zone->protects_monsters())
      return call.attempt(Strike{call.actor, *monster});
  }
  if (std::optional<Result> question = ask_before_taking(call, way)) return *std::move(question);
  return call.attempt(Go{call.actor, way});
}

Result take_step(const Call& call, Direction side) {
  const Point offset = facts(side).offset;
  const bool is_close_up = is_online(call.actor) && call.screen().close_up;
  if (is_close_up && offset != Point{} && kCloseUp.contains(*call.screen().close_up + offset)) {
    call.screen().close_up = *call.screen().close_up + offset;
    show_surroundings(call.world, call.actor);
    return done();
  }
  if (const auto way = way_named(call.actor.place(), facts(side).name)) return take_way(call, *way);
  if (offset != Point{}) return refused(worded<"move.no_way", "You cannot go that way.">());
  const Tile stairs = side == Direction::up ? Tile::stairs_back : Tile::stairs_on;
  if (call.level().is_run() && side == Direction::up)
    return refused(worded<"run.no_way_up", "There is no way back up. To end your run: {!recall}">());
  if (shown_tile(call.level(), call.actor.place().spot) == stairs)
    return refused(worded<"move.stairs_to_nowhere", "These stairs lead nowhere. To go home, {!recall}.">());
  return refused(
      worded<"move.no_stairs",
             "There are no stairs {is_up|yes=up|down} here. If you have seen some: {!travel} {sign}">(
          side == Direction::up, std::string(1, static_cast<char>(stairs))));
}

std::vector<Command> moving_commands() {
  return {
      {.name = "go",
       .aliases = {"enter"},
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "go EXIT",
       .help = "Take an exit. Its name alone will do, and so will n, se and the like. On a grid, h j k l "
               "step left, down, up and right, a run "
               "such as lllj takes each step, and < and > take the stairs.",
       .run = go},
      {.name = "wait",
       .aliases = {"."},
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .help = "Let a turn pass.",
       .run =
           [](const Call& call) {
             if (call.on_grid()) show_surroundings(call.world, call.actor);
             if (!call.on_grid()) call.reply(worded<"wait.time_passes", "Time passes.">());
             return took_turn();
           }},
      {.name = "search",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .usage = "search [here]",
       .help = "Look for traps and hidden things: in the room, or within two cells.",
       .run = search},
      {.name = "track",
       .usage = "track NAME",
       .help = "Learn the first step toward a player or monster in this zone. Most mazes defeat it.",
       .run = track},
      {.name = "recall",
       .aliases = {"home"},
       .pace = Pace::turn,
       .given_by = GivenBy::any_player,
       .usage = "recall [home]",
       .help = "Go home from anywhere, but not from a fight. It gives up a goal, and ends a run.",
       .run = recall},
      {.name = "yes",
       .pace = Pace::turn,
       .help = "Go ahead with what you have just been warned of.",
       .run = go_ahead},
  };
}

}  // namespace riffle::world
