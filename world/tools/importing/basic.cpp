#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/tools/importing/basic_reading.hpp"

namespace riffle::world {
namespace basic {
namespace {

std::string room_as_toml(std::size_t number, const Room& room) {
  const std::string title = room.title.empty() ? fmt::format("Room {}", number) : room.title;
  std::string toml = fmt::format("\n[rooms.{}]\ntitle = {}\n", number, prose_literal(title));
  if (!room.description.empty()) toml += fmt::format("description = {}\n", prose_literal(room.description));
  if (room.exits.empty()) return toml + "ending = true\n";
  std::vector<std::string> exits;
  for (const Exit& exit : room.exits)
    exits.push_back(fmt::format("{} = \"{}\"", facts(exit.direction).name, exit.room));
  return toml + fmt::format("exits = {{ {} }}\n", fmt::join(exits, ", "));
}

}  // namespace
}  // namespace basic

Imported import_basic(const std::string& file, std::string_view bytes, const std::string& encoding) {
  SourceFile source{file, bytes, encoding};
  const std::vector<basic::Room> rooms = basic::read_rooms(source);
  std::string toml = fmt::format("name = {}\n", string_literal(capitalized(source.zone_id())));
  std::int64_t exit_count = 0;
  for (std::size_t number = 1; const basic::Room& room : rooms) {
    for (const basic::Exit& exit : room.exits) {
      if (exit.room > rooms.size())
        source.fail(room.at,
                    fmt::format("an exit leads to room {}, but there are only {}", exit.room, rooms.size()));
    }
    exit_count += std::ssize(room.exits);
    toml += basic::room_as_toml(number++, room);
  }
  return {{{source.zone_id() + ".toml", toml}},
          source.report(fmt::format("Imported {} and {}.", counted(std::ssize(rooms), "room"),
                                    counted(exit_count, "exit")))};
}

}  // namespace riffle::world
