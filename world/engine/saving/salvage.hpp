#pragma once

#include <string>
#include <vector>

#include "world/engine/boundary/rows.hpp"

// What `riffle repair` has to know of the rows' details.

namespace riffle::world {

/// Each row whose details cannot be read, whatever the other rows hold.
std::vector<UnreadableRow> rows_with_bad_details(const Rows& rows);

struct SalvagedCharacter {
  std::string details;
  bool was_read_in_part = false;
  std::vector<std::string> keys_left_out;
};

/// A new character's details, with each part of these that can be read.
SalvagedCharacter salvage_character(const std::string& details);

/// Stands in for an item's definition until its zone gives the real one.
std::string details_of_blank_item(const std::string& key);

}  // namespace riffle::world
