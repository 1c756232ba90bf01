#pragma once

#include "world/rulesets/circle/importing/c_code.hpp"
#include "world/rulesets/circle/importing/meanings.hpp"

namespace riffle::world::circle_import {

/// Gives each of a fork's bits and numbers the meaning that its name in structs.h has in the stock game.
/// Returns whether any list was found among `defines`.
bool read_code_meanings(const std::vector<Define>& defines, Meanings& meanings);

}  // namespace riffle::world::circle_import
