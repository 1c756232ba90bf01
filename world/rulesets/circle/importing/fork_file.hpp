#pragma once

#include "world/rulesets/circle/importing/fork.hpp"

namespace riffle::world::circle_import {

/// Reads an owner's fork.toml into `fork`. It throws `ImportError` with all of the file's mistakes.
void read_fork_file(const GivenFile& file, Fork& fork);

}  // namespace riffle::world::circle_import
