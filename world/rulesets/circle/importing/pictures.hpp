#pragma once

#include <string>
#include <vector>

namespace riffle::world::circle_import {

/// For each line of a text, whether it is part of a picture, a table, a list or a verse, and not of prose.
/// The lines have no colors.
std::vector<bool> drawn_lines(const std::vector<std::string>& lines);

}  // namespace riffle::world::circle_import
