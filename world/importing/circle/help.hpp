#pragma once

#include "world/importing/circle/colors.hpp"
#include "world/importing/circle/source.hpp"

namespace riffle::world::circle_import {

/// A `[[help]]` section for each of the game's notices, such as its credits, and each entry in
/// `../text/help`.
std::vector<std::string> import_help(const Source& source, ColorMarks marks, Remarks& remarks);

}  // namespace riffle::world::circle_import
