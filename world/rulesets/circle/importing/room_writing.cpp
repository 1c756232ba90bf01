#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/writing.hpp"

namespace riffle::world::circle_import {
namespace {

Table door_table(const Writing& writing, Vnum from, const Exit& exit) {
  const std::string keywords = writing.scribe.plain(exit.keywords);
  const auto [name, others] = first_word(keywords);
  // Editors write 0 where the builder named no key. Such a door has a lock all the same.
  const bool has_key = exit.key != 0 && writing.realm.objects.contains(exit.key);
  Table door;
  if (name != "door") door.text("name", name);
  door.text("keywords", others).text("state", "open");
  if (has_key) door.text("key", writing.reference(from, exit.key));
  door.flag("keyhole", !has_key && exit.key != kNothing)
      .flag("pickproof", exit.pickproof)
      .flag("hidden", exit.hidden);
  return door;
}

void add_exit(Writing& writing, Vnum from, const std::string& key, const Exit& exit, Table& room) {
  const std::string target = writing.reference(from, exit.target);
  const std::string description = writing.prose(exit, exit.description);
  if (!exit.has_door && description.empty()) {
    room.text(key, target);
    return;
  }
  Table table;
  table.text("to", target);
  if (exit.has_door) table.table("door", door_table(writing, from, exit));
  room.table(key, table.text("description", description));
}

}  // namespace

std::string direction_name(int direction) {
  constexpr std::array kNames{"north", "east",      "south",     "west",      "up",
                              "down",  "northwest", "northeast", "southeast", "southwest"};
  if (direction < 0 || direction >= std::ssize(kNames)) return fmt::format("way{}", direction);
  return kNames.at(static_cast<std::size_t>(direction));
}

std::string room_as_toml(Writing& writing, Vnum vnum, const Room& room) {
  Table table;
  table.text("title", writing.prose(room, room.name))
      .text("description", writing.prose(room, room.description));
  std::vector<Extra> extras = room.extras;
  for (const auto& [direction, exit] : room.exits) {
    if (writing.realm.rooms.contains(exit.target)) {
      add_exit(writing, vnum, "exits." + direction_name(direction), exit, table);
      continue;
    }
    if (exit.target != kNothing)
      writing.remarks.warn(exit.origin,
                           fmt::format("there is no room {}, so this exit leads nowhere", exit.target));
    writing.remarks.leave_out(exit.origin,
                              "exits that lead nowhere, whose descriptions can still be looked at");
    if (!trimmed(exit.description).empty()) extras.push_back({direction_name(direction), exit.description});
  }
  Table facts;
  facts.name("sector", room.sector, circle::Sector::inside).names("flags", room.flags);
  writing.add_bindings(room, facts);
  const std::string header = fmt::format("rooms.{}", vnum);
  return table.raw("circle", facts.in_braces()).section(header) + writing.details(room, header, extras);
}

}  // namespace riffle::world::circle_import
