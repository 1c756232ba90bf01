#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/commands/finding.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/grid_view.hpp"
#include "world/view/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

std::string item_facts(const Thing& thing) {
  const ItemDef& item = *thing.item;
  std::vector<std::string> facts;
  if (!item.fixed) facts.push_back(fmt::format("heft {}", heft(thing)));
  if (item.wear && !item.damage && item.light == 0)
    facts.push_back(fmt::format("worn: {}", kSlotNames.at(static_cast<std::size_t>(*item.wear))));
  if (thing.known || item.disguise.empty()) {
    if (item.damage) facts.push_back("damage " + spelled(*item.damage));
    if (item.armor != 0) facts.push_back(fmt::format("armor {:+}", item.armor));
    if (item.strength != 0) facts.push_back(fmt::format("strength {:+}", item.strength));
    if (item.charges > 1) facts.push_back(counted(item.charges - thing.uses, "charge"));
  }
  if (item.range > 0) facts.push_back(fmt::format("range {}", item.range));
  if (item.capacity > 0) facts.push_back(fmt::format("holds {}", item.capacity));
  if (shines(thing))
    facts.push_back(fmt::format("light {}{}", item.light,
                                item.burns > 0 ? " for " + counted(item.burns - thing.burned, "turn") : ""));
  if (thing.known && thing.is_cursed()) facts.emplace_back("cursed");
  return facts.empty() ? "" : capitalized(fmt::format("{}.", fmt::join(facts, ", ")));
}

Text examined(const Thing& thing) {
  Text text{capitalized(name_of(thing)) + ".", Color::bright_white};
  const Appearance* look = thing.appearance();
  const bool disguised = thing.item && !thing.known && !thing.item->disguise.empty();
  if (look != nullptr && !look->description.empty() && !disguised) text.add(" ").append(look->description);
  if (const std::string facts = thing.item ? item_facts(thing) : ""; !facts.empty()) text.add("\n" + facts);
  if (thing.creature) {
    std::vector<Thing*> worn = thing.contents;
    std::erase_if(worn, [](const Thing* item) { return !item->worn; });
    text.add(fmt::format("\nCondition: {}.", condition_of(thing)));
    if (!worn.empty()) text.add(fmt::format(" Using {}.", list_names(worn)));
  } else if (thing.is_container()) {
    text.add(thing.locked             ? "\nIt is locked."
             : thing.contents.empty() ? "\nIt is empty."
                                      : fmt::format("\nIt holds {}.", list_names(thing.contents)));
  }
  return text;
}

const Detail* detail_named(const Call& call, std::string_view phrase, const std::vector<Thing*>& things) {
  std::vector<const std::vector<Detail>*> lists;
  if (const RoomDef* room = room_of(call.actor.place); room != nullptr && !is_dark(call.actor.place))
    lists.push_back(&room->details);
  for (const Thing* thing : things) {
    if (thing->appearance() != nullptr) lists.push_back(&thing->appearance()->details);
  }
  for (const auto* details : lists) {
    const auto found =
        std::ranges::find_if(*details, [&](const Detail& detail) { return fits(phrase, detail.keywords); });
    if (found != details->end()) return &*found;
  }
  return nullptr;
}

Text view_along(const Call& call, const Way& way) {
  Text text = way.written != nullptr ? way.written->description : Text{};
  if (way.door == nullptr) return text.empty() ? Text{"The way is open."} : text;
  const bool open = call.level().door_state(call.actor.place.spot, way) == DoorState::open;
  return std::move(text.add(
      fmt::format("{}The {} is {}.", text.empty() ? "" : " ", way.door->name, open ? "open" : "closed")));
}

Outcome examine(const Call& call) {
  std::string_view phrase = call.args;
  if (const auto [word, rest] = first_word(phrase);
      !rest.empty() && (lowercase(word) == "at" || lowercase(word) == "in"))
    phrase = rest;
  if (phrase.empty()) return wrong_usage();
  if (lowercase(phrase) == "me" || lowercase(phrase) == "self") return call.reply(examined(call.actor));
  const WayChoice exit = choose_way(call.actor.place, phrase);
  if (exit.way && parse_direction(lowercase(phrase))) return call.reply(view_along(call, *exit.way));

  std::vector<Thing*> things = call.actor.contents;
  std::ranges::copy(things_in_sight(call.actor), std::back_inserter(things));
  const Detail* detail = detail_named(call, phrase, things);
  const Choices chosen = choose(phrase, things, "You see no {} here.");
  if (!chosen && detail != nullptr) return call.reply(detail->text);
  if (!chosen) return exit.way ? call.reply(view_along(call, *exit.way)) : refused(chosen.why_not);
  const Thing& thing = chosen.one();
  if (thing.is_container() && whereabouts(thing) != call.actor.place)
    return call.reply(capitalized(name_of(thing)) + ". You are too far off to see into it.");
  if (detail != nullptr) call.reply(detail->text);
  return call.reply(examined(thing));
}

Outcome look(const Call& call) {
  if (lowercase(call.args) == "closer") {
    if (!call.on_grid()) return refused("There is a close-up only on a grid.");
    if (uses_screen_reader(call.actor))
      return call.reply(underfoot(call.actor).empty() ? Text{"There is nothing here."}
                                                      : underfoot(call.actor));
    call.seat().close_up = kCloseUpCenter;
    call.reply("You look closer. Move about, get what you stand on, and go back when done.");
  } else if (!call.args.empty()) {
    return examine(call);
  }
  call.seat().noticed.clear();
  // The picture goes to the panel, which may not change at all.
  if (call.args.empty() && call.on_grid() && call.seat().client.map_panel && !uses_screen_reader(call.actor))
    tell_pages(call.world, call.actor, grid_in_words(call.world, call.actor));
  show_surroundings(call.world, call.actor);
  return done();
}

Outcome leave_close_up(const Call& call) {
  if (!call.seat().close_up) return refused("There is no way back from here. To go home, recall.");
  call.seat().close_up.reset();
  show_surroundings(call.world, call.actor);
  return done();
}

Outcome scan(const Call& call) {
  if (!call.on_grid()) return look(call);
  std::vector<Text> lines = scan_lines(call.actor);
  if (lines.empty()) return call.reply("You see nothing of note.");
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Outcome map(const Call& call) {
  if (call.on_grid()) return look(call);
  if (uses_screen_reader(call.actor)) {
    const MapMemory& memory = memory_of(call.actor, call.level());
    for (const Way& way : call.level().ways_from(call.actor.place.spot)) {
      const bool known = way.to && memory.knows(*call.level().layout, *way.to);
      call.reply(fmt::format("{}: {}.", capitalized(std::string{way.name}),
                             known    ? title_of({&call.level(), *way.to}).chars
                             : way.to ? "not visited"
                                      : "another zone"));
    }
    return done();
  }
  const Size window = call.seat().client.window;
  send(call.world, call.actor, Picture{draw_rooms(call.actor, {window.width - 1, window.height - 3}).rows});
  return call.reply({"@ you   < up   > down   + another way out", Color::gray});
}

Outcome keys(const Call& call) {
  Seat& seat = call.seat();
  const std::string option = lowercase(call.args);
  if (option == "off") {
    leave_keys_mode(call.world, call.actor);
    return done();
  }
  if (!option.empty() && option != "on" && option != "raw") return wrong_usage();
  if (!call.on_grid() && seat.watching == nullptr)
    return refused("The full-screen view is for grids. Here, try map.");
  if (uses_screen_reader(call.actor))
    return refused("The full-screen view is a picture. To have it, type: screenreader off");
  if (seat.keys) return done();
  deliver(call.world, call.actor, Display{call.me().preferences.color, option == "raw"});
  deliver(call.world, call.actor, KeysWanted{true});
  seat.awaits_keys = true;
  return done();
}

}  // namespace

std::vector<Command> looking_commands() {
  return {
      {.name = "look",
       .aliases = {"l"},
       .usage = "look [THING | DIRECTION | closer]",
       .help = "Look around, or at something. On a grid, \"look closer\" opens your cell as a small grid of "
               "its own.",
       .run = look},
      {.name = "examine",
       .aliases = {"x"},
       .usage = "examine THING",
       .help = "See something's description, its numbers and what it holds.",
       .run = examine},
      {.name = "exits",
       .help = "List the ways out.",
       .run = [](const Call& call) { return call.reply(exits_line(call.actor.place)); }},
      {.name = "scan", .help = "List what is in sight, with how far it is and which way.", .run = scan},
      {.name = "map", .help = "Draw the rooms around you that you have visited.", .run = map},
      {.name = "keys",
       .usage = "keys [raw]",
       .help = "On a grid, switch to the full screen, where each key acts at once. There, ? lists the keys "
               "and q returns. With netcat, "
               "start it after \"stty -icanon -echo\" and type \"keys raw\".",
       .run = keys},
      {.name = "back", .help = "Leave the close-up.", .run = leave_close_up},
  };
}

}  // namespace riffle::world
