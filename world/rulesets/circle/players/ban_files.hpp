#pragma once

#include "world/rulesets/circle/players/lib_files.hpp"

namespace riffle::world::circle_import {

/// Reads `etc/badsites`.
std::vector<OldBan> read_ban_file(const LibFiles& files);
/// Reads `misc/xnames`.
std::vector<std::string> read_forbidden_names(const LibFiles& files);

}  // namespace riffle::world::circle_import
