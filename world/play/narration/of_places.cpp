#include <fmt/format.h>

#include "world/content/definitions/default_texts.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/narration/traffic.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

std::string exit_as_told(std::string_view exit) {
  return parse_direction(exit) ? std::string{exit_name(exit)} : fmt::format("({})", exit_name(exit));
}

bool is_sneaking(const World& world, const Move& move) {
  return move.how == Travel::exit && has_quality(subject_of(world, move.mover), Quality::sneaking);
}

/// Returns false unless it is one of the staff, who has words of their own for this and may speak.
bool tell_of_poof(World& world, const Move& move, Place place, SmallString Preferences::* poof) {
  const Thing& mover = subject_of(world, move.mover);
  if (move.how != Travel::teleport || !is_staff(mover) || mute_on(world, mover)) return false;
  const std::string_view words = preferences_of(mover).*poof;
  if (!words.empty()) tell_of_move(world, move, place, narration<"move.poofs", "{Actor} {words}">, words);
  return !words.empty();
}

void tell_of_arrival_by_exit(World& world, const Move& move) {
  const auto side = parse_direction(move.exit);
  if (!side)
    return tell_of_move(world, move, move.to,
                        narration<"move.arrives", "{Actor} {actor|plural=arrive|arrives}.">);
  if (side == Direction::up)
    return tell_of_move(
        world, move, move.to,
        narration<"move.arrives_from_below", "{Actor} {actor|plural=arrive|arrives} from below.">);
  if (side == Direction::down)
    return tell_of_move(
        world, move, move.to,
        narration<"move.arrives_from_above", "{Actor} {actor|plural=arrive|arrives} from above.">);
  tell_of_move(world, move, move.to,
               narration<"move.arrives_from", "{Actor} {actor|plural=arrive|arrives} from the {direction}.">,
               direction_name(facts(*side).opposite));
}

}  // namespace

void narrate(World& world, const Left& left) {
  if (is_sneaking(world, left) || tell_of_poof(world, left, left.from, &Preferences::poof_out)) return;
  switch (left.how) {
    case Travel::exit:
      return tell_of_move(world, left, left.from,
                          narration<"move.leaves", "{Actor} {actor|plural=leave|leaves} {exit}.">,
                          exit_as_told(left.exit));
    case Travel::flight:
      return tell_witnesses(world,
                            {.pattern = narration<"move.flees", "{Actor} {actor|you=flee|flees} {exit}!">,
                             .actor = left.mover,
                             .words = exit_as_told(left.exit),
                             .place = left.from});
    case Travel::teleport:
      return tell_of_move(world, left, left.from,
                          narration<"move.vanishes", "{Actor} {actor|plural=vanish|vanishes}.">);
    case Travel::recall:
      tell(world, left.mover, worded<"move.you_recall", "You think of home, and fade away.">());
      return tell_of_move(
          world, left, left.from,
          narration<"move.recalls",
                    "{Actor} {actor|plural=think of home, and fade|thinks of home, and fades} away.">);
    case Travel::logout:
      return tell_of_move(world, left, left.from,
                          narration<"move.leaves_game", "{Actor} {actor|plural=have|has} left the game.">);
    case Travel::step:
    case Travel::scripted:
    case Travel::quiet_teleport:
    case Travel::descent:
    case Travel::unseen_teleport:
    case Travel::revival:
    case Travel::eviction:
    case Travel::first_login:
    case Travel::login:
      return;
  }
}

void narrate(World& world, const Entered& entered) {
  if (is_sneaking(world, entered) || tell_of_poof(world, entered, entered.to, &Preferences::poof_in)) return;
  switch (entered.how) {
    case Travel::exit:
    case Travel::flight:
      return tell_of_arrival_by_exit(world, entered);
    case Travel::teleport:
    case Travel::unseen_teleport:
    case Travel::recall:
    case Travel::eviction:
      return tell_of_move(world, entered, entered.to,
                          narration<"move.appears", "{Actor} {actor|plural=appear|appears} out of nowhere.">);
    case Travel::revival:
      return tell_of_move(
          world, entered, entered.to,
          narration<"move.appears_revived", "{Actor} {actor|plural=appear|appears}, looking shaken.">);
    case Travel::first_login:
    case Travel::login:
      return tell_of_move(world, entered, entered.to,
                          narration<"move.joins_game", "{Actor} {actor|plural=have|has} joined the game.">);
    case Travel::step:
    case Travel::scripted:
    case Travel::quiet_teleport:
    case Travel::descent:
    case Travel::logout:
      return;
  }
}

void narrate(World& world, const Displaced& displaced) {
  if (displaced.is_unwelcome)
    return tell(world, displaced.player,
                {worded<"move.shown_out", "You are no guest of that house, and so you are put outside.">(),
                 Color::yellow});
  tell(world, displaced.player,
       {displaced.is_kept_out
            ? worded<"move.zone_closed", "This zone is now closed to you. You are taken home.">()
            : worded<"move.place_is_gone",
                     "The place where you stood is no more. You are taken somewhere safe.">(),
        Color::yellow});
}

void narrate(World& world, const InstanceAwaited& awaited) {
  tell(world, awaited.player,
       {worded<"move.awaiting_deal", "Somewhere ahead, a great deck is being shuffled for you...">(),
        Color::gray});
}

void narrate(World& world, const WaitEnded& ended) {
  if (!ended.refusal.empty()) tell(world, ended.player, ended.refusal);
  mark_for_presenting(world, *world.things.find_even_if_gone(ended.player));
}

void narrate(World& world, const DoorHandled& handled) {
  constexpr std::array kPatterns{narration<"door.opens", "{Actor} {actor|you=open|opens} the {door}.">,
                                 narration<"door.closes", "{Actor} {actor|you=close|closes} the {door}.">,
                                 narration<"door.locks", "{Actor} {actor|you=lock|locks} the {door}.">,
                                 narration<"door.unlocks", "{Actor} {actor|you=unlock|unlocks} the {door}.">};
  const bool unlocks_too = handled.how == Handling::open && handled.was_locked;
  const Wording pattern = unlocks_too
                              ? narration<"door.unlocks_and_opens",
                                          "{Actor} {actor|you=unlock and open|unlocks and opens} the {door}.">
                              : kPatterns.at(static_cast<std::size_t>(handled.how));
  tell_witnesses(world, {.pattern = pattern, .actor = handled.actor, .words = door_name(*handled.door)});
}

void narrate(World& world, const DoorSwung& swung) {
  const Prose line{worded<"door.swings", "The {door} {is_open|yes=opens|closes} from the other side.">(
      door_name(*swung.door), swung.is_open)};
  for (Thing* thing : swung.place.level->things.at(swung.place.spot)) send(world, *thing, line);
}

void narrate(World& world, const Found& found) {
  const Place here = subject_of(world, found.actor).place();
  const Thing& thing = subject_of(world, found.thing);
  const std::string where =
      here.level->grid() != nullptr ? bearing(point_of(here), point_of(thing.place())) : "";
  tell_witnesses(
      world,
      {.pattern =
           narration<"search.finds", "{Actor} {actor|you=find|finds} {object}{bearing|empty=|: {bearing}}!">,
       .actor = found.actor,
       .object = name_of(thing),
       .words = where,
       .what = glimpse_of(thing)});
}

void narrate(World& world, const Searched& searched) {
  if (!searched.found_any)
    tell(world, searched.actor, worded<"search.nothing", "You search, and find nothing.">());
}

void narrate(World& world, const Spawned& spawned) {
  const Thing& thing = subject_of(world, spawned.thing);
  if (spawned.by == Spawned::By::builder)
    return tell_witnesses(
        world, {.pattern = narration<"spawn.conjures", "{Actor} {actor|you=conjure|conjures} {object}.">,
                .actor = spawned.builder,
                .object = name_of(thing)});
  if (!thing.monster || spawned.by == Spawned::By::stealth) return;
  tell_witnesses(
      world, {.pattern = spawned.by == Spawned::By::timer ? narration<"spawn.arrives", "{Object} arrives.">
                                                          : narration<"spawn.appears", "{Object} appears!">,
              .actor = thing.id,
              .object = name_of(thing),
              .what = glimpse_of(thing)});
}

void narrate(World& world, const Removed& removed) {
  if (removed.by == Removed::By::gate)
    tell_witnesses(world, {.pattern = narration<"spawn.goes_away", "{Actor} goes away.">,
                           .actor = removed.thing,
                           .place = removed.place});
  if (removed.by == Removed::By::builder)
    tell_witnesses(world,
                   {.pattern = narration<"spawn.unmakes", "{Actor} {actor|you=unmake|unmakes} {object}.">,
                    .actor = removed.builder,
                    .object = name_of(subject_of(world, removed.thing))});
}

void narrate(World& world, const DealIsNear& warning) {
  const Prose line{{worded<"maze.deal_is_near", "The walls tremble. This maze is about to be dealt anew.">(),
                    Color::bright_magenta}};
  for (Thing* player : warning.level->players) send(world, *player, line);
}

}  // namespace riffle::world
