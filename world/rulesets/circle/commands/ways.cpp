
#include "world/play/grammar/ways.hpp"
#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/stepping.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/keyword_matcher.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"

namespace riffle::world::circle {
namespace {

Result walk(const Call& call, std::string_view exit) {
  if (call.on_grid()) return as_usual(call, "go", exit);
  const std::optional<Way> way = way_named(call.actor.place(), exit);
  return way ? take_way(call, *way) : refused(worded<"circle.walk.no_way", "You cannot go that way.">());
}

/// The first open way to a room that is indoors, or that is not.
Result cross_threshold(const Call& call, bool goes_in) {
  const Place here = call.actor.place();
  if (has_flag(here, RoomFlag::indoors) == goes_in)
    return refused(goes_in ? worded<"circle.enter.indoors_already", "You are indoors already.">()
                           : worded<"circle.leave.outdoors_already", "You are outdoors already.">());
  for (const Way& way : obvious_ways_from(here)) {
    if (is_open(here, way) && has_flag(beyond(call.world, here, way), RoomFlag::indoors) == goes_in)
      return call.attempt(Go{call.actor, way});
  }
  return refused(goes_in ? worded<"circle.enter.no_way", "You see no way in.">()
                         : worded<"circle.exits.none", "You see no way out.">());
}

Result enter(const Call& call) {
  if (call.args.empty()) return cross_threshold(call, true);
  for (const Way& way : call.level().ways_from(call.actor.place().spot)) {
    if (way.door != nullptr && fits(call.args, candidate_for_door(way).keywords))
      return call.attempt(Go{call.actor, way});
  }
  const WayChoice exit = choose_way(call.actor.place(), call.args);
  return exit.way ? take_way(call, *exit.way)
                  : refused(worded<"circle.enter.no_such", "You see nothing of that name to enter.">());
}

Result run_away(const Call& call) {
  flee(call.world, call.actor);
  return took_turn();
}

/// One of the actor's zone comes first, and then a player. Null if there is none that the actor could see.
Thing* quarry_named(const Call& call) {
  KeywordMatcher name{call.args};
  const auto is_meant = [&](const Thing& other) {
    return other.creature && &other != &call.actor && name.fits(other) && !is_unseen_by(other, call.actor);
  };
  const std::vector<Thing*> near = call.level().things.all_that(is_meant);
  if (!near.empty()) return near.front();
  if (const Chosen player = choose_player_for(call.world, call.actor, call.args)) return &player.one();
  for (const auto& [key, level] : call.world.levels) {
    if (level->is_closed || key.instance != InstanceId{}) continue;
    if (const std::vector<Thing*> far = level->things.all_that(is_meant); !far.empty()) return far.front();
  }
  return nullptr;
}

Result follow_trail(const Call& call) {
  return try_skill(call, "track", [&](Cast tracking) {
    if (call.args.empty()) return wrong_usage();
    tracking.target = quarry_named(call);
    return call.attempt(tracking);
  });
}

Result stop_following_anyone(const Call& call) {
  return is_charmed(call.actor) ? refused(worded<"circle.unfollow.charmed", "You cannot bear to.">())
                                : call.attempt_freely(Follow{call.actor});
}

Result follow_someone(const Call& call) {
  if (call.args.empty() && leader_of(call.world, call.actor) != nullptr)
    return call.reply(worded<"circle.follow.whom", "You are following {leader:the}.">(
        name_of(*leader_of(call.world, call.actor))));
  return is_charmed(call.actor)
             ? refused(worded<"circle.follow.charmed", "You have eyes only for your master.">())
             : as_usual(call, "follow");
}

}  // namespace

std::vector<Command> way_commands() {
  std::vector<Command> commands{
      turn_command("enter", "enter [DOOR]", "Go through a door, or indoors.", enter),
      turn_command("leave", "leave", "Go outdoors.",
                   [](const Call& call) { return cross_threshold(call, false); }),
      turn_command("flee", "flee",
                   "Run by any open way. From a fight it costs {@experience}, and may not work.", run_away),
      players_turn_command("track", "track NAME", "A skill: find which way leads to a player or a monster.",
                           follow_trail),
      turn_command("follow", "follow [SOMEONE | self]", "Go where they go. To stop, follow yourself.",
                   follow_someone),
      turn_command("unfollow", "unfollow", "Stop following.", stop_following_anyone),
  };
  for (const std::string_view exit : kExitNames) {
    const std::string name{exit};
    commands.push_back(turn_command(name, name, "Walk that way. It costs moves, more on rough ground.",
                                    [exit](const Call& call) { return walk(call, exit); }));
  }
  return commands;
}

}  // namespace riffle::world::circle
