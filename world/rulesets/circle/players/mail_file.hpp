#pragma once

#include "world/rulesets/circle/players/lib_files.hpp"

namespace riffle::world::circle_import {

/// Reads `etc/plrmail`. The oldest letter is first.
std::vector<OldLetter> read_mail_file(const LibFiles& files);

}  // namespace riffle::world::circle_import
