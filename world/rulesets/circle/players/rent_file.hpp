#pragma once

#include "world/rulesets/circle/players/lib_files.hpp"

// Files of items. A damaged line costs only what it says, and a damaged `#` line only that item.

namespace riffle::world::circle_import {

struct RentFile {
  OldRent rent;
  std::vector<OldItem> items;
};

/// Reads a character's `.objs` file, which need not exist.
RentFile read_rent_file(const LibFiles& files, const std::string& name);
/// Reads a `.house` file, which need not exist.
std::vector<OldItem> read_house_items(const LibFiles& files, const std::string& name);

}  // namespace riffle::world::circle_import
