#pragma once

#include "world/rulesets/circle/players/lib_files.hpp"

namespace riffle::world::circle_import {

/// Reads `etc/hcontrol`, which is binary, and the items of each house that it lists.
std::vector<OldHouse> read_house_files(const LibFiles& files);

}  // namespace riffle::world::circle_import
