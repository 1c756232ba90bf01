#pragma once

#include "world/rulesets/circle/players/lib_files.hpp"

namespace riffle::world::circle_import {

/// Reads each `etc/board.NAME`, from a 32-bit or a 64-bit machine. A damaged one gives the notices before the
/// fault.
std::vector<OldBoard> read_board_files(const LibFiles& files);

}  // namespace riffle::world::circle_import
