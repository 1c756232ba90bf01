#pragma once

#include "world/rulesets/circle/importing/colors.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {

/// A section of TOML for each record of `lib/misc/messages`.
std::vector<std::string> import_fight_messages(const Source& source, ColorMarks marks, Remarks& remarks);

}  // namespace riffle::world::circle_import
