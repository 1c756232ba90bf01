#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/resting.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/sightings.hpp"
#include "world/engine/state/maps.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/exploring.hpp"
#include "world/play/commands/long_search.hpp"
#include "world/play/commands/stepping.hpp"
#include "world/play/commands/trailing.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/phrase.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/tiles.hpp"

// Walks go only by what the player knows, and stop at anything new or dangerous.

namespace riffle::world {
namespace {

constexpr int kLongestWalk = 500;

/// Why the walk should not go on, if it should not. An empty reason needs no words.
std::optional<std::string> reason_to_stop(const Call& call, const Walk& walk) {
  if (walk.level != &call.level() || walk.deal != call.level().state->deal) return "";
  if (call.actor.creature->body->health < walk.health || walk.taken >= kLongestWalk) return "";
  if (walk.kind == Walk::Kind::steps) return std::nullopt;
  // A room has just listed what is in it.
  const auto sighting = [&](const std::vector<Thing*>& things) {
    return call.on_grid() ? worded<"travel.sighting", "You see {things}.">(list_names(things)) : "";
  };
  const std::vector<Thing*> threats = only(things_in_sight(call.actor), is_threat);
  if (!threats.empty()) return sighting(threats);
  if (walk.kind != Walk::Kind::explore) return std::nullopt;
  // A room that is new is worth reading, unless it is like all the others. Then only a choice is worth a
  // stop.
  if (!call.on_grid() && walk.path.empty()) {
    if (!is_generated_room(call.actor.place())) return "";
    if (call.level().ways_from(call.actor.place().spot).size() > 2)
      return worded<"explore.fork", "The way forks.">();
  }
  std::vector<Thing*> fresh = notice(call.actor);
  std::erase_if(fresh, [&](const Thing* thing) {
    return thing->kind == ThingKind::gold || thing->is_player() ||
           std::ranges::binary_search(walk.seen_before, thing->id) ||
           (thing->creature && thing->creature->body->leader != ThingId{});
  });
  return fresh.empty() ? std::nullopt : std::optional{sighting(fresh)};
}

/// `explore` stops for an item once, and not each time that it comes back into sight.
std::vector<ThingId> items_to_pass_by(const Call& call) {
  std::vector<ThingId> items;

  for (const auto& [spot, item] : note_sightings(call.actor, things_in_sight(call.actor)).items)
    items.push_back(item.id);
  std::ranges::sort(items);
  return items;
}

Result end_walk(const Call& call, const std::string& why) {
  const bool began = call.connection().walk->taken > 0;
  call.connection().walk.reset();
  if (began && call.on_grid()) show_surroundings(call.world, call.actor);
  if (!began) return refused(why);
  return why.empty() ? done() : call.reply(why);
}

Thing* foe_in(Place place) {
  Thing* monster = monster_in(place);
  const bool is_foe = monster != nullptr && monster->is_hostile() && body_of(*monster).leader == ThingId{};
  return is_foe ? monster : nullptr;
}

Result follow_path(const Call& call, Walk& walk) {
  const Spot next = walk.path.back();
  const auto way = way_to(call.actor.place(), next);
  if (!way) return end_walk(call, worded<"travel.lost", "You have lost your way.">());
  if (const Thing* foe = foe_in({&call.level(), next}))
    return end_walk(
        call, worded<"travel.foe_in_the_way", "{Foe:the} is in the way. You could {!fight}.">(name_of(*foe)));
  if (call.level().door_state(call.actor.place().spot, *way) != DoorState::open)
    return call.attempt(HandleDoor{call.actor, *way, Handling::open});
  walk.path.pop_back();
  Result result = take_way(call, *way);
  if (call.actor.place().spot != next) call.connection().walk.reset();
  return result;
}

/// One step, or a blow at another foe who bars it. A step that loses sight of the target would be undone by
/// the next `explore`, so then the walk goes on.
Result advance_on(const Call& call, ThingId target, std::vector<Spot> path) {
  if (Thing* other = foe_in({&call.level(), path.back()})) return call.attempt(Strike{call.actor, *other});
  Result result = start_walk(call, {.kind = Walk::Kind::travel, .path = std::move(path)});
  const Thing* quarry = call.world.things.find(target);
  if (is_online(call.actor) && (quarry == nullptr || sees(call.actor, *quarry)))
    call.connection().walk.reset();
  return result;
}

Result explore_one_turn(const Call& call, Walk& walk) {
  const PathSearch::Outcome plan = plan_exploring(call, walk);
  if (plan == PathSearch::Outcome::unfinished) return unfinished();
  if (plan == PathSearch::Outcome::found) return follow_path(call, walk);
  Thing* key = wanted_key_underfoot(call);
  return key != nullptr ? call.attempt(Take{call.actor, *key}) : end_walk(call, all_is_explored(call));
}

Result walk_one_turn(const Call& call, Walk& walk) {
  switch (walk.kind) {
    case Walk::Kind::steps: {
      const Direction side = walk.steps.back();
      walk.steps.pop_back();
      return take_step(call, side);
    }
    case Walk::Kind::explore:
      return explore_one_turn(call, walk);
    case Walk::Kind::travel:
      return follow_path(call, walk);
    case Walk::Kind::follow:
      return trail_one_turn(call, walk);
    case Walk::Kind::rest:
      if (!rest_once(call.world, call.actor)) call.connection().walk.reset();
      return took_turn();
  }
  return done();
}

LongSearch& search_of_travel(const Call& call) {
  return search_for(call, fmt::format("travel {}", call.args));
}

Result travel_by(const Call& call, std::function<bool(Spot)> is_goal) {
  LongSearch& search = search_of_travel(call);
  const PathSearch::Outcome outcome = go_on_searching(call, search, by_known_ways(call, std::move(is_goal)));
  if (outcome == PathSearch::Outcome::unfinished) return unfinished();
  if (outcome == PathSearch::Outcome::none)
    return refused(worded<"travel.unknown_way", "You know no way to {words}.">(in_quotes(call.args)));
  std::vector<Spot> path = search.paths.path();
  if (path.empty()) return refused(worded<"travel.there_already", "You are there already.">());
  return start_walk(call, {.kind = Walk::Kind::travel, .path = std::move(path)});
}

Result walk_to_stairs(const Call& call, Tile stairs) {
  return travel_by(call, [&](Spot spot) { return shown_tile(call.level(), spot) == stairs; });
}

Result walk_to_room(const Call& call, const std::string& target) {
  Level& level = call.level();
  const MapMemory& memory = memory_of(call.actor, level);
  const std::vector<std::string> words = keywords_of(target);
  // "@17" is how a map that is clicked on names a room.
  const auto tagged = target.starts_with('@') ? parse_count(target.substr(1), kMostGold) : std::nullopt;
  // The rooms of a maze share one title, which is not worth reading again for each.
  const RoomDef* last_misfit = nullptr;
  const bool seeks_entrance = small_word<"entrance">.has(target);
  const bool may_be_an_exit = !read_direction(target);
  const std::string_view exit = exit_meant_by(target);
  return travel_by(call, [&](Spot spot) {
    if (!memory.knows(*level.layout, spot)) return false;
    if (tagged) return spot.value == *tagged;
    if (seeks_entrance) return spot == level.layout->entrance();
    if (may_be_an_exit && way_named({&level, spot}, exit)) return true;
    const RoomDef* room = level.layout->room(spot);
    const bool has_own_title = place_state_of({&level, spot}) != nullptr;
    if (!has_own_title && std::exchange(last_misfit, room) == room) return false;
    return fit_of(words, keywords_of(title_of({&level, spot}).chars)) != Fit::none;
  });
}

/// One of the player's group, or the one whom they follow, by name and in this level.
const Thing* friend_named(const Call& call, const std::string& name) {
  const auto found = call.world.online.find(folded(name));
  if (found == call.world.online.end() || found->second == &call.actor) return nullptr;
  const Thing& other = *found->second;
  const bool is_a_friend = are_grouped(call.actor, other) || body_of(call.actor).leader == other.id;
  return is_a_friend && other.place().level == &call.level() ? &other : nullptr;
}

/// To the nearest thing of that name on the player's map, or to a cell by its name.
Result travel_from_memory(const Call& call, const std::string& target, const std::string& why_not) {
  const Layout& layout = *call.level().layout;
  std::set<Spot> spots;
  if (is_cell_of(*call.level().zone, target)) spots.insert(*layout.find(target));
  if (split_words(target).size() <= kMostWordsInPhrase) {
    for (const auto& [spot, item] : note_sightings(call.actor, things_in_sight(call.actor)).items) {
      if (fits(target, keywords_of(item.name))) spots.insert(spot);
    }
  }
  if (spots.empty()) return refused(why_not);
  return travel_by(call, [&](Spot spot) { return spots.contains(spot); });
}

Result travel(const Call& call) {
  const std::string target = lowercase(call.args);
  if (target.empty()) return wrong_usage();
  Level& level = call.level();
  if (!call.on_grid()) return walk_to_room(call, target);
  if (target == "<" || small_word<"entrance">.has(target) ||
      word_list<"travel.stairs_up", "up, stairs up">.has(target))
    return walk_to_stairs(call, Tile::stairs_back);
  if (target == ">" || word_list<"travel.stairs_down", "down, stairs, stairs down">.has(target))
    return walk_to_stairs(call, Tile::stairs_on);
  const Chosen seen =
      choose(target, things_in_sight(call.actor),
             {{wording<"missing.destination", "You see no {words|empty=such thing|{words}} to travel to.">}});
  if (const Thing* companion = friend_named(call, target);
      companion != nullptr && !sees(call.actor, *companion))
    return start_walk(call, {.kind = Walk::Kind::follow, .leader = companion->id});
  if (!seen)
    return seen.confidence == 0 ? travel_from_memory(call, target, seen.why_not) : refused(seen.why_not);
  LongSearch& search = search_of_travel(call);
  if (!search.goals) search.goals = {seen.one().place().spot};
  const Place goal{&level, search.goals->front()};
  const bool stops_short = seen.one().monster != nullptr;
  return travel_by(
      call, [&](Spot spot) { return stops_short ? are_adjacent({&level, spot}, goal) : spot == goal.spot; });
}

Result rest(const Call& call) {
  Result result = call.attempt(Rest{call.actor});
  const bool rests_by_turns =
      result.kind != Result::Kind::refused && call.actor.is_player() && call.level().takes_turns();
  return rests_by_turns ? start_walk(call, {.kind = Walk::Kind::rest}) : result;
}

Result stop(const Call& call) {
  call.actor.creature->timing.is_resting = false;
  call.screen().more.clear();
  if (!call.visit().is_watching()) return call.reply(worded<"stop.done", "You stop.">());
  stop_watching(call.world, call.actor);
  return call.reply(worded<"stop.watching", "You stop watching.">());
}

}  // namespace

Result start_walk(const Call& call, Walk walk) {
  walk.level = &call.level();
  walk.deal = call.level().state->deal;
  if (walk.kind != Walk::Kind::steps) call.screen().close_up.reset();
  if (walk.kind == Walk::Kind::explore) {
    notice(call.actor);
    walk.seen_before = items_to_pass_by(call);
  }
  call.connection().walk = std::move(walk);
  return continue_walk(call);
}

std::optional<Result> close_in(const Call& call, const Thing& target) {
  const auto path =
      short_path(call, [&](Spot spot) { return are_adjacent({&call.level(), spot}, target.place()); });
  if (path && !path->empty()) return advance_on(call, target.id, *path);
  if (path || !call.on_grid()) return std::nullopt;
  // It is in sight, so the way to it may only lie past the edge of the map.
  Walk onward{.kind = Walk::Kind::explore};
  if (plan_exploring(call, onward) == PathSearch::Outcome::found)
    return advance_on(call, target.id, onward.path);
  return refused(
      worded<"travel.no_way", "You know no way to {foe:the}. You could {!shoot}, or {!wait} for it to come.">(
          name_of(target)));
}

Result continue_walk(const Call& call) {
  Boxed<Walk>& walk = call.connection().walk;
  // The first step is always taken, or a monster that stands still in plain sight would forbid all walks.
  if (const auto reason = walk->taken > 0 ? reason_to_stop(call, *walk) : std::nullopt)
    return end_walk(call, *reason);
  if (call.on_grid()) note_sightings(call.actor, things_in_sight(call.actor));
  walk->health = call.actor.creature->body->health;
  Result result = walk_one_turn(call, *walk);
  if (!is_online(call.actor) || !walk || result.kind == Result::Kind::unfinished) return result;
  ++walk->taken;
  const bool arrived = (walk->kind == Walk::Kind::steps && walk->steps.empty()) ||
                       (walk->kind == Walk::Kind::travel && walk->path.empty());
  if (arrived || result.kind == Result::Kind::refused) walk.reset();
  return result;
}

std::vector<Command> walking_commands() {
  return {
      {.name = "explore",
       .pace = Pace::turn,
       .help = "Walk toward what you have not seen, gathering {@gold}, until there is something new or "
               "dangerous, "
               "or the way through a maze of rooms forks.",
       .run = [](const Call& call) { return start_walk(call, {.kind = Walk::Kind::explore}); }},
      {.name = "travel",
       .pace = Pace::turn,
       .usage = "travel < | > | THING | FRIEND | ROOM | EXIT",
       .help = "Walk to stairs or a thing that you have seen, to one of your group, or to a room or an exit "
               "of this zone that you have visited.",
       .run = travel},
      {.name = "rest",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .help = "Regain {@health} and {@mana}, until you are whole or disturbed.",
       .run = rest},
      {.name = "stop",
       .in_full = true,
       .help = "Jump the queue and empty it, and end a walk, a rest or your watching of a show.",
       .run = stop},
  };
}

}  // namespace riffle::world
