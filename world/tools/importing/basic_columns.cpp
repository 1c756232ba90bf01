#include "world/tools/importing/basic_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"

namespace riffle::world::basic {
namespace {

/// In lower case and run together, less the words that say nothing: "To North-East" is "northeast".
std::string gist_of(std::string_view heading) {
  std::string spaced = lowercase(heading);
  std::ranges::replace_if(
      spaced, [](char c) { return std::string_view{"_-.()"}.find(c) != std::string_view::npos; }, ' ');
  std::string gist;
  for (const std::string_view word : split_words(spaced)) {
    if (word != "to" && word != "exit" && word != "go" && word != "room") gist += word;
  }
  return gist;
}

Column column_headed(const std::string& heading) {
  using enum Column::Kind;
  const std::string gist = gist_of(heading);
  if (const auto direction = parse_direction(gist)) return {exit, *direction, heading};
  if (gist == "dn") return {exit, Direction::down, heading};
  if (lowercase(heading) == "room" || gist == "#" || gist == "no" || gist == "number" || gist == "id")
    return {room_number, {}, heading};
  if (gist == "name" || gist == "title") return {title, {}, heading};
  if (gist == "description" || gist == "desc") return {description, {}, heading};
  return {unknown, {}, heading};
}

}  // namespace

Columns usual_columns() { return columns_headed({"north", "south", "east", "west", "up", "down"}); }

Columns columns_headed(const std::vector<std::string>& headings) {
  Columns columns;
  for (const std::string& heading : headings) columns.push_back(column_headed(heading));
  return columns;
}

std::vector<Direction> directions_of(const Columns& columns) {
  std::vector<Direction> directions;
  for (const Column& column : columns) {
    if (column.kind == Column::Kind::exit) directions.push_back(column.direction);
  }
  return directions;
}

bool has_only_exits(const Columns& columns) { return directions_of(columns).size() == columns.size(); }

std::optional<std::string> fault_in_headings(const Columns& columns) {
  std::set<std::pair<Column::Kind, Direction>> seen;
  for (const Column& column : columns) {
    if (column.kind != Column::Kind::unknown && !seen.emplace(column.kind, column.direction).second)
      return fmt::format("the heading {} repeats an earlier one", in_quotes(column.heading));
  }
  // With a point of the compass missing, a strange heading may well be its name in another language.
  const bool has_compass =
      std::ranges::all_of(std::array{Direction::north, Direction::south, Direction::east, Direction::west},
                          [&](Direction point) { return seen.contains({Column::Kind::exit, point}); });
  for (const Column& column : columns) {
    if (column.kind == Column::Kind::unknown && !column.heading.empty() && !has_compass) {
      return fmt::format(
          "the heading {} names no direction; use north, south, east, west, up and down, or put REM before a "
          "title",
          in_quotes(column.heading));
    }
  }
  return std::nullopt;
}

std::string listed_columns(const Columns& columns) {
  std::vector<std::string> names;
  for (const Column& column : columns) {
    if (column.kind == Column::Kind::exit) {
      names.emplace_back(facts(column.direction).name);
    } else {
      names.push_back(in_quotes(column.heading));
    }
  }
  return listed(names);
}

}  // namespace riffle::world::basic
