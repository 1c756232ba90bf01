#include "world/rulesets/circle/importing/rules_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {
namespace {

/// A line `key = [1, 2]`, without the numbers that are no room's.
std::string with_existing_rooms(const Realm& realm, std::string_view line) {
  const std::size_t begin = line.find('[') + 1;
  const std::size_t end = line.find(']');
  const std::string list = replaced(line.substr(begin, end - begin), ",", " ");
  std::vector<std::string_view> rooms = split_words(list);
  std::erase_if(rooms, [&](std::string_view room) {
    return !realm.rooms.contains(parse_number(room).value_or(kNothing));
  });
  return fmt::format("{}{}{}", line.substr(0, begin), fmt::join(rooms, ", "), line.substr(end));
}

}  // namespace

std::string rules_file(const Realm& realm, const Fork& fork, Vnum start_room) {
  std::map<std::string, std::string, std::less<>> names_by_header;
  for (const auto& [id, name] : fork.class_names) names_by_header[fmt::format("[classes.{}]", id)] = name;
  std::string text;
  std::string_view header;
  for (const std::string_view line : lines_in(data_file("rules.toml"))) {
    if (line.starts_with('[')) header = line;
    if (line.starts_with("name = ") && names_by_header.contains(header)) {
      text += "name = " + string_literal(names_by_header.find(header)->second);
    } else if (line.starts_with("start_room = ")) {
      text += fmt::format("start_room = {}", start_room);
    } else if (line.starts_with("donation_rooms = [")) {
      text += with_existing_rooms(realm, line);
    } else {
      text += line;
    }
    text += '\n';
  }
  return text;
}

}  // namespace riffle::world::circle_import
