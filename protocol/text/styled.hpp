#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::protocol {

/// 0 is the terminal's own color, and 1 to 16 are ANSI's, in order.
using Hue = std::uint8_t;

struct HueRun {
  std::uint32_t begin = 0;  ///< An offset in the text. A run lasts until the next.
  Hue hue = 0;
};

/// Text with its colors beside it, so that nothing in the text can be taken for markup.
struct Styled {
  std::string_view chars;
  std::span<const HueRun> runs;
};

/// A stretch of a text that fills one row.
struct Row {
  std::size_t begin = 0;
  std::size_t end = 0;
  int indent = 0;
  bool operator==(const Row&) const = default;
};

/// The bytes of one row, with no line end. Whatever color it sets, it also ends.
void append_row(std::string& out, Styled text, Row row, bool color);
void append_hue(std::string& out, Hue hue);

}  // namespace riffle::protocol
