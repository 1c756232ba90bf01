#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/text/styled.hpp"

// A grid's tiles, drawn with Unicode. A tile is told from a thing of the same glyph by its color.

namespace riffle::protocol {

struct HuedLine {
  std::string chars;
  std::vector<Hue> hues;  ///< One for each byte.
  bool operator==(const HuedLine&) const = default;
};

/// Replaces each tile with a control code that stands for its picture, so that a cell is still one byte.
void encode_tiles(std::span<HuedLine> rows);
/// Appends part of a line, with its codes drawn. `hue` is the terminal's, before and after.
void append_cells(std::string& out, const HuedLine& line, std::size_t begin, std::size_t end, Hue& hue);
/// All of that, for the ASCII rows of a grid. Each ends in the terminal's own color.
std::vector<std::string> with_unicode_tiles(std::span<const Styled> rows);

}  // namespace riffle::protocol
