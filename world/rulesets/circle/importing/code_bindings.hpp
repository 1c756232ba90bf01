#pragma once

#include "world/rulesets/circle/importing/c_code.hpp"
#include "world/rulesets/circle/importing/fork.hpp"

// Each of these reads one of a fork's C files, and returns whether it had what was sought. `defines` are
// those of structs.h.

namespace riffle::world::circle_import {

/// The calls such as `ASSIGNMOB(3020, guild)` in spec_assign.c.
bool read_code_assignments(const File& code, const std::vector<Define>& defines, Fork& fork);
/// `guild_info` in class.c.
bool read_code_posts(const File& code, const std::vector<Define>& defines, Fork& fork);
/// `board_info` in boards.c.
bool read_code_boards(const File& code, const std::vector<Define>& defines, Fork& fork);

}  // namespace riffle::world::circle_import
