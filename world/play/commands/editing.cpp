#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/toml_values.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/directory.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/commands/spawn_names.hpp"
#include "world/play/grammar/ways.hpp"

// Building from within the game. Each command works out a change to the zone's file, which the server makes.

namespace riffle::world {
namespace {

using SpliceKind = Splice::Kind;

/// The written room that a builder stands in.
struct Workplace {
  const Order& order;
  const ZoneDef& zone;
  const RoomDef& room;

  void change(std::vector<Splice> splices, std::string report) const {
    request_edit(order, {.zone = zone.id, .splices = std::move(splices), .report = std::move(report)});
  }
};

const RoomDef* written_room(const ZoneDef& zone, std::string_view id) {
  const auto found = std::ranges::find(zone.rooms, id, &RoomDef::id);
  return found != zone.rooms.end() ? &*found : nullptr;
}

/// A compass name in full, or any other as it is.
std::string full_exit_name(std::string_view typed) {
  const std::optional<Direction> side = parse_direction(lowercase(typed));
  return std::string{side ? facts(*side).name : typed};
}

const ExitDef* written_exit(const RoomDef& room, std::string_view typed) {
  const std::string name = lowercase(full_exit_name(typed));
  const auto found =
      std::ranges::find(room.exits, name, [](const ExitDef& exit) { return lowercase(exit.name); });
  return found != room.exits.end() ? &*found : nullptr;
}

std::vector<std::string> path_of_exit(const RoomDef& room, std::string_view name) {
  return {"rooms", room.id, "exits", std::string{name}};
}

/// For an exit with a name of its own, `out`.
std::string name_of_way_back(std::string_view exit) {
  const std::optional<Direction> side = parse_direction(exit);
  return std::string{side ? facts(facts(*side).opposite).name : "out"};
}

/// Those that lead from the room beyond `exit` back to here.
std::vector<std::pair<const RoomDef*, const ExitDef*>> ways_back(const Workplace& at, const ExitDef& exit) {
  const RoomDef* beyond = exit.to.zone == at.zone.id ? written_room(at.zone, exit.to.spot) : nullptr;
  if (beyond == nullptr || beyond == &at.room) return {};
  std::vector<std::pair<const RoomDef*, const ExitDef*>> ways;
  for (const ExitDef& other : beyond->exits) {
    if (other.to.zone == at.zone.id && other.to.spot == at.room.id) ways.emplace_back(beyond, &other);
  }
  if (ways.size() > 1)
    std::erase_if(ways, [&](const auto& way) { return way.second->name != name_of_way_back(exit.name); });
  return ways;
}

std::string exit_is_taken(const ExitDef& exit) {
  return fmt::format("There is an exit {0} already, to {1}. To remove it: unlink {0}", exit.name,
                     exit.to.written);
}

/// Empty, unless typing the exit's name would no longer give a command.
std::string warning_for_exit(const Workplace& at, const std::string& exit) {
  if (parse_direction(exit) || at.order.world.listeners.commands->named(lowercase(exit)) == nullptr)
    return "";
  return fmt::format(" Note that {} is also a command.", in_quotes(exit));
}

void refuse_exit(const Workplace& at, std::string_view typed) {
  if (typed.empty()) return at.order.refuse_usage();
  at.order.refuse(fmt::format("This room has no written exit {}.", in_quotes(typed)));
}

void dig(const Workplace& at) {
  const auto [typed_exit, rest] = first_word(at.order.args);
  const auto [typed_id, title] = first_word(rest);
  const std::string exit = full_exit_name(typed_exit);
  const std::string id = lowercase(typed_id);
  if (id.empty()) return at.order.refuse_usage();
  // In tbaMUD, this number removes the exit.
  if (id == "-1") return at.order.refuse("To remove an exit: unlink " + exit);
  if (!is_bare_key(id)) return at.order.refuse("A room's id is one word of letters, digits and underscores.");
  if (const ExitDef* taken = written_exit(at.room, exit)) return at.order.refuse(exit_is_taken(*taken));
  if (written_room(at.zone, id) != nullptr ||
      !key_for_number(*at.order.world.defs, Category::room, id).empty())
    return at.order.refuse(fmt::format("There is a room {0} already. To lead there: link {1} {0}", id, exit));
  // In this zone's exits, a room's id comes before a zone's.
  if (at.order.world.defs->zone(id))
    return at.order.refuse(
        fmt::format("{} is the id of a zone. Choose another for the room.", in_quotes(id)));

  const std::string heading = title.empty() ? capitalized(replaced(id, "_", " ")) : std::string{title};
  const std::string back = name_of_way_back(exit);
  at.change({{SpliceKind::set, path_of_exit(at.room, exit), string_literal(id)},
             {SpliceKind::set, {"rooms", id, "title"}, string_literal(heading)},
             {SpliceKind::set,
              {"rooms", id, "exits"},
              fmt::format("{{ {} = {} }}", back, string_literal(at.room.id))}},
            fmt::format("Dug {} from {} to a new room, {}, and {} from there.", exit, at.room.id, id, back) +
                warning_for_exit(at, exit));
}

void describe_room(const Workplace& at) {
  std::string text = replaced(at.order.args, "\\n", "\n");
  if (text.empty()) return at.order.refuse_usage();
  at.change({{SpliceKind::set, {"rooms", at.room.id, "description"}, folded_literal(text)}},
            fmt::format("Described {}.", at.room.id));
}

void retitle(const Workplace& at) {
  if (at.order.args.empty()) return at.order.refuse_usage();
  at.change({{SpliceKind::set, {"rooms", at.room.id, "title"}, string_literal(at.order.args)}},
            fmt::format("Gave {} the title {}.", at.room.id, in_quotes(at.order.args)));
}

/// The number of another zone's room becomes its address. Any other word stays as it is.
std::string place_to_write(const Workplace& at, std::string_view typed) {
  const std::string numbered = key_for_number(*at.order.world.defs, Category::room, typed);
  if (numbered.empty() || written_room(at.zone, typed) != nullptr) return std::string{typed};
  return numbered;
}

void link_exit(const Workplace& at) {
  const std::size_t last_blank = at.order.args.rfind(' ');
  if (last_blank == std::string_view::npos) return at.order.refuse_usage();
  const std::string exit = full_exit_name(trimmed(at.order.args.substr(0, last_blank)));
  const std::string place = place_to_write(at, at.order.args.substr(last_blank + 1));
  if (const ExitDef* taken = written_exit(at.room, exit)) return at.order.refuse(exit_is_taken(*taken));

  std::vector<Splice> splices{{SpliceKind::set, path_of_exit(at.room, exit), string_literal(place)}};
  std::string report = fmt::format("Linked {} from {} to {}", exit, at.room.id, place);
  const RoomDef* beyond = written_room(at.zone, place);
  const std::string back = name_of_way_back(exit);
  const bool leads_back = beyond != nullptr && beyond != &at.room && parse_direction(exit) &&
                          written_exit(*beyond, back) == nullptr;
  if (leads_back)
    splices.push_back({SpliceKind::set, path_of_exit(*beyond, back), string_literal(at.room.id)});
  at.change(std::move(splices), report +
                                    (leads_back ? fmt::format(", and {} from there.", back) : ", one way.") +
                                    warning_for_exit(at, exit));
}

void unlink_exit(const Workplace& at) {
  const ExitDef* exit = written_exit(at.room, at.order.args);
  if (exit == nullptr) return refuse_exit(at, at.order.args);
  std::vector<Splice> splices{{SpliceKind::remove, path_of_exit(at.room, exit->name)}};
  for (const auto& [room, back] : ways_back(at, *exit))
    splices.push_back({SpliceKind::remove, path_of_exit(*room, back->name)});
  const bool had_way_back = splices.size() > 1;
  at.change(std::move(splices), fmt::format("Removed the exit {} of {}{}.", exit->name, at.room.id,
                                            had_way_back ? ", and the way back" : ""));
}

void set_door(const Workplace& at) {
  const auto [name, rest] = first_word(at.order.args);
  const auto [typed_state, key] = first_word(rest);
  const ExitDef* exit = written_exit(at.room, name);
  if (exit == nullptr) return refuse_exit(at, name);
  const std::string state = typed_state.empty() ? "closed" : lowercase(typed_state);
  const bool removes = state == "none";
  if (removes ? !key.empty() : !enum_named<DoorState>(state)) return at.order.refuse_usage();
  if (removes && !exit->door) return at.order.refuse(fmt::format("The exit {} has no door.", exit->name));
  if (state == "locked" && key.empty())
    return at.order.refuse(fmt::format("Name the item that unlocks it: door {} locked KEY", exit->name));

  std::vector<Splice> splices;
  const auto add = [&](std::vector<std::string> path, SpliceKind kind,
                       std::initializer_list<const char*> keys, std::string value = {}) {
    path.insert(path.end(), keys.begin(), keys.end());
    splices.push_back({kind, std::move(path), std::move(value)});
  };
  // The way back has the same door, unless it has one of its own.
  for (const auto& [room, back] : ways_back(at, *exit))
    add(path_of_exit(*room, back->name), SpliceKind::remove, {"door"});
  const std::vector<std::string> path = path_of_exit(at.room, exit->name);
  if (removes) {
    add(path, SpliceKind::remove, {"door"});
    return at.change(std::move(splices),
                     fmt::format("Took the door from the exit {} of {}.", exit->name, at.room.id));
  }
  std::vector<std::string> parts{"state = " + string_literal(state)};
  if (exit->door && exit->door->name != DoorDef{}.name)
    parts.insert(parts.begin(), "name = " + string_literal(exit->door->name));
  if (!key.empty()) parts.push_back("key = " + string_literal(key));
  add(path, SpliceKind::widen, {}, "to");
  add(path, SpliceKind::set, {"door"},
      parts.size() == 1 ? string_literal(state) : fmt::format("{{ {} }}", fmt::join(parts, ", ")));
  at.change(std::move(splices),
            fmt::format("The exit {} of {} has a door, {} after a reset.", exit->name, at.room.id, state));
}

/// As this zone's file would write it.
std::string_view short_id(const ZoneDef& zone, std::string_view key) {
  return key.starts_with(zone.id + ":") ? key.substr(zone.id.size() + 1) : key;
}

void populate(const Workplace& at) {
  std::vector<std::string_view> words = split_words(at.order.args);
  const std::optional<std::int64_t> typed_count =
      words.size() > 1 ? parse_count(words.front(), kMostGold) : std::nullopt;
  if (typed_count) words.erase(words.begin());
  const std::int64_t count = typed_count.value_or(1);
  const bool has_kind = words.size() == 2 && (words.front() == "monster" || words.front() == "item");
  if ((words.size() != 1 && !has_kind) || count == 0) return at.order.refuse_usage();

  const WorldDefs& defs = *at.order.world.defs;
  const SpawnDef spawn = spawn_named(defs, at.zone.id, has_kind ? words.front() : "", words.back());
  if (!spawn.monster && !spawn.item)
    return at.order.refuse(fmt::format("There is no {} {}.", has_kind ? words.front() : "monster or item",
                                       in_quotes(words.back())));
  const std::string_view kind = spawn.monster ? "monster" : "item";
  const std::string key = spawn.monster ? spawn.monster->key : spawn.item->key;
  const std::string name = spawn.monster ? defs.monster(key)->name : defs.item(key)->name;
  const std::string_view id = short_id(at.zone, key);
  std::string lines = fmt::format("{} = {}\nat = {}", kind, string_literal(id), string_literal(at.room.id));
  if (count > 1) lines += fmt::format("\ncount = {}", count);
  at.change({{SpliceKind::append, {"spawn"}, std::move(lines)}},
            fmt::format("Each reset brings {} of the {} {} ({}) to {}.", count, kind, id, name, at.room.id));
}

void unpopulate(const Workplace& at) {
  if (at.order.args.empty()) return at.order.refuse_usage();
  std::vector<std::string> others;
  // The file's own come first, and in its order.
  for (std::size_t index = at.zone.spawns.size(); index-- > 0;) {
    const SpawnDef& spawn = at.zone.spawns[index];
    if (!spawn.at || spawn.at->spot != at.room.id) continue;
    const std::optional<DefinitionRef>& kind = spawn.monster ? spawn.monster : spawn.item;
    const std::string key = kind ? kind->key : "gold";
    const std::string_view id = short_id(at.zone, key);
    if (id == at.order.args || key == at.order.args || key.ends_with(":" + std::string{at.order.args}))
      return at.change({{SpliceKind::remove, {"spawn", std::to_string(index)}}},
                       fmt::format("Resets no longer bring {} to {}.", id, at.room.id));
    others.emplace_back(id);
  }
  std::string why = others.empty() ? "No spawn names this room."
                                   : fmt::format("The spawns of this room are {}.", listed(others));
  if (const Ruleset& ruleset = *at.order.world.defs->rules.ruleset;
      ruleset.mechanics.resets_by_itself(at.zone))
    why +=
        fmt::format(" What was imported is in {}.resets, which is changed in the zone's file.", ruleset.id);
  at.order.refuse(std::move(why));
}

void undo(const Order& order) {
  if (order.args.empty() && order.by == nullptr) return order.refuse_usage();
  const std::string zone = order.args.empty() ? order.by->place().level->key.zone : lowercase(order.args);
  if (!order.world.defs->zone(zone)) return order.refuse(no_such_zone(order.world, zone));
  if (const Objection objection = check_rights(order.by, zone)) return order.refuse(objection->why);
  request_edit(order, {.kind = EditRequest::Kind::undo, .zone = zone});
}

Command room_command(std::string name, std::string usage, std::string help, void (*edit)(const Workplace&)) {
  return {.name = std::move(name),
          .role = Role::zone_builder,
          .usage = std::move(usage),
          .help = std::move(help),
          .order = [edit](const Order& order) {
            if (order.by == nullptr) return order.refuse("That needs a character who stands in the room.");
            const Place here = order.by->place();
            if (const Objection objection = check_rights(order.by, here.level->key.zone))
              return order.refuse(objection->why);
            const auto zone = order.world.defs->zone(here.level->key.zone);
            const RoomDef* room = written_room(*zone, here.level->layout->name_of(here.spot));
            if (is_made(here.spot))
              return order.refuse("A script has made this room. Change its pattern in the zone's file.");
            if (room == nullptr)
              return order.refuse(
                  "This place is dealt or drawn, and is no written room. Change it in the zone's file.");
            edit({order, *zone, *room});
          }};
}

}  // namespace

std::vector<Command> editing_commands() {
  return {
      room_command("dig", "dig DIRECTION ID [TITLE]",
                   "Make a new room that way, with a way back. Like the other building commands, it changes "
                   "the zone's file.",
                   dig),
      room_command("describe", "describe TEXT",
                   "Give this room a description. \\n\\n starts a paragraph, and {red} a color.",
                   describe_room),
      room_command("retitle", "retitle TITLE", "Give this room a title.", retitle),
      room_command(
          "link", "link EXIT PLACE",
          "Make an exit to a room, a zone or zone:room. A direction within the zone gets a way back.",
          link_exit),
      room_command("unlink", "unlink EXIT", "Remove an exit, and its way back.", unlink_exit),
      room_command("door", "door EXIT [open | closed | locked | none] [KEY]",
                   "Put a door across an exit, or take it away. KEY is an item's id.", set_door),
      room_command("populate", "populate [COUNT] [monster | item] [ZONE:]ID",
                   "Have each reset bring a monster or an item to this room.", populate),
      room_command("unpopulate", "unpopulate [ZONE:]ID", "Remove such a spawn.", unpopulate),
      {.name = "undo",
       .role = Role::zone_builder,
       .usage = "undo [ZONE]",
       .help = "Take back your last change to the zone's file. It can be repeated.",
       .order = undo},
  };
}

}  // namespace riffle::world
