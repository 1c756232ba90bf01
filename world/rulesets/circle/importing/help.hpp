#pragma once

#include "world/rulesets/circle/importing/colors.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {

/// A `[[help]]` section for each of the game's notices, such as its credits, and each entry in
/// `../text/help`.
std::vector<std::string> import_help(const Source& source, ColorMarks marks, Remarks& remarks);

}  // namespace riffle::world::circle_import
