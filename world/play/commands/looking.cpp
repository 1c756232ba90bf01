
#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/maps.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/examining.hpp"
#include "world/play/commands/switches.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

Result look_at_all(const Call& call) {
  if (!sees(call.actor, call.actor.place()))
    return refused(worded<"look.too_dark", "It is too dark to see anything.">());
  std::vector<Text> lines = all_that_is_here(call.actor);
  if (lines.empty())
    return call.reply(worded<"look.nothing_else", "There is nobody else here, and nothing.">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result look(const Call& call) {
  if (small_word<"all">.has(call.args)) return look_at_all(call);
  if (small_word<"closer">.has(call.args)) {
    if (!call.on_grid())
      return refused(worded<"look.closer_needs_grid", "There is a close-up only on a grid.">());
    if (uses_screen_reader(call.actor))
      return call.reply(underfoot(call.actor).empty()
                            ? Text{worded<"look.nothing_underfoot", "There is nothing here.">()}
                            : underfoot(call.actor));
    call.screen().close_up = kCloseUpCenter;
    call.reply(worded<"look.closer",
                      "You look closer. Move about, {!get} what you stand on, and go {!back} when done.">());
  } else if (!call.args.empty() && !small_word<"around">.has(call.args)) {
    return examine(call);
  }
  call.screen().noticed.clear();
  // The picture goes to the panel, which may not change at all.
  if (call.args.empty() && call.on_grid() && call.connection().client.map_panel &&
      !uses_screen_reader(call.actor))
    tell_pages(call.world, call.actor, grid_in_words(call.world, call.actor));
  show_surroundings(call.world, call.actor);
  return done();
}

Result leave_close_up(const Call& call) {
  if (!call.screen().close_up)
    return refused(worded<"look.no_way_back", "There is no way back from here. To go home, {!recall}.">());
  call.screen().close_up.reset();
  show_surroundings(call.world, call.actor);
  return done();
}

Result scan(const Call& call) {
  if (!call.on_grid()) return look(call);
  std::vector<Text> lines = scan_lines(call.actor);
  if (lines.empty()) return call.reply(worded<"scan.nothing", "You see nothing of note.">());
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result map(const Call& call) {
  if (call.on_grid()) return look(call);
  if (uses_screen_reader(call.actor)) {
    const MapMemory& memory = memory_of(call.actor, call.level());
    for (const Way& way : obvious_ways_from(call.actor.place())) {
      const bool known = way.to && memory.knows(*call.level().layout, *way.to);
      const std::string if_unknown =
          way.to ? worded<"map.not_visited", "not visited">() : worded<"map.another_zone", "another zone">();
      call.reply(worded<"map.way", "{Exit}: {place}.">(
          exit_name(way.name), known ? title_of({&call.level(), *way.to}).chars : if_unknown));
    }
    return done();
  }
  const Size window = call.connection().client.window;
  send(call.world, call.actor, Picture{draw_rooms(call.actor, {window.width - 1, window.height - 3}).rows});
  return call.reply({worded<"map.legend", "@ you   < up   > down   + another way out">(), Color::gray});
}

Result keys(const Call& call) {
  Visit& visit = call.visit();
  if (kSwitchOff.has(call.args)) {
    leave_keys_mode(call.world, call.actor);
    return done();
  }
  const bool is_raw = small_word<"raw">.has(call.args);
  if (!call.args.empty() && !kSwitchOn.has(call.args) && !is_raw) return wrong_usage();
  if (!call.on_grid() && !visit.is_watching())
    return refused(worded<"keys.needs_grid", "The full-screen view is for grids. Here, try {!map}.">());
  if (uses_screen_reader(call.actor))
    return refused(worded<"keys.needs_sight",
                          "The full-screen view is a picture. To have it, type: {!screenreader} off">());
  if (visit.screen.keys) return done();
  Display display = display_for(call.actor);
  display.raw_keys = is_raw;
  deliver(call.world, call.actor, display);
  deliver(call.world, call.actor, KeysWanted{true});
  visit.connection.awaits_keys = true;
  return done();
}

}  // namespace

std::vector<Command> looking_commands() {
  return {
      {.name = "look",
       .aliases = {"l"},
       .given_by = GivenBy::any_player,
       .usage = "look [THING | DIRECTION | all | closer]",
       .help =
           "Look around, or at something. \"{!look} all\" lists all that is here, however much. On a grid, "
           "\"{!look} closer\" opens your cell as a small grid of "
           "its own.",
       .run = look},
      {.name = "exits",
       .help = "List the ways out.",
       .run = [](const Call& call) { return call.reply(exits_line(call.actor.place())); }},
      {.name = "scan", .help = "List what is in sight, with how far it is and which way.", .run = scan},
      {.name = "map", .help = "Draw the rooms around you that you have visited.", .run = map},
      {.name = "keys",
       .usage = "keys [raw]",
       .help = "On a grid, switch to the full screen, where each key acts at once. There, ? lists the keys "
               "and q returns. With netcat, "
               "start it after \"stty -icanon -echo\" and type \"{!keys} raw\".",
       .run = keys},
      {.name = "back", .help = "Leave the close-up.", .run = leave_close_up},
  };
}

}  // namespace riffle::world
