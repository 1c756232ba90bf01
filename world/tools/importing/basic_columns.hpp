#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/base/geometry.hpp"

// What the columns of a map table hold.

namespace riffle::world::basic {

struct Column {
  enum class Kind : std::uint8_t { exit, room_number, title, description, unknown };

  Kind kind = Kind::unknown;
  Direction direction{};  ///< Of an exit.
  std::string heading;
};
using Columns = std::vector<Column>;

/// North, south, east, west, up and down.
Columns usual_columns();
Columns columns_headed(const std::vector<std::string>& headings);

/// Of the columns that are exits, in their order.
std::vector<Direction> directions_of(const Columns& columns);
bool has_only_exits(const Columns& columns);
/// Why a table with these headings cannot be read, if it cannot.
std::optional<std::string> fault_in_headings(const Columns& columns);
/// "north, south and east"
std::string listed_columns(const Columns& columns);

}  // namespace riffle::world::basic
