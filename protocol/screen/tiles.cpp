#include "protocol/screen/tiles.hpp"

#include <array>

namespace riffle::protocol {
namespace {

constexpr Hue kPlain = 0;
constexpr Hue kYellow = 4;
constexpr Hue kWhite = 8;
constexpr Hue kGray = 9;

/// A wall's code is the sum of the sides on which it goes on: 1 north, 2 east, 4 south and 8 west.
constexpr std::array<std::string_view, 18> kPictures{"",  "│", "─", "└", "│", "│", "┌", "├", "─",
                                                     "┘", "─", "┴", "┐", "┤", "┬", "┼", "░", "·"};
constexpr char kUpright = 5;
constexpr char kLevel = 10;
constexpr char kPassage = 16;
constexpr char kFloor = 17;

bool is_code(char cell) { return cell > 0 && cell <= kFloor; }

/// A doorway carries a wall on. A row or column before the first wraps round to one past the last.
bool is_masonry(std::span<const HuedLine> rows, std::size_t row, std::size_t column) {
  if (row >= rows.size() || column >= rows[row].chars.size()) return false;
  const char cell = rows[row].chars[column];
  const Hue hue = rows[row].hues[column];
  return (hue == kWhite && (cell == '-' || cell == '|' || is_code(cell))) || (hue == kYellow && cell == '+');
}

char code_of_wall(std::span<const HuedLine> rows, std::size_t row, std::size_t column) {
  const int upright =
      (is_masonry(rows, row - 1, column) ? 1 : 0) + (is_masonry(rows, row + 1, column) ? 4 : 0);
  const int level = (is_masonry(rows, row, column + 1) ? 2 : 0) + (is_masonry(rows, row, column - 1) ? 8 : 0);
  // Two walls side by side are not joined: only a corner or a crossing is.
  const bool is_corner = upright != 0 && level != 0 && (upright != kUpright && level != kLevel);
  if (is_corner) return static_cast<char>(upright + level);
  return rows[row].chars[column] == '|' ? kUpright : kLevel;
}

HuedLine hued(Styled row) {
  HuedLine line{std::string{row.chars}, std::vector<Hue>(row.chars.size())};
  for (char& cell : line.chars) cell = cell >= ' ' && cell <= '~' ? cell : ' ';
  for (const HueRun& run : row.runs) {
    for (std::size_t at = run.begin; at < line.hues.size(); ++at) line.hues[at] = run.hue;
  }
  return line;
}

}  // namespace

void encode_tiles(std::span<HuedLine> rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].chars.size(); ++column) {
      char& cell = rows[row].chars[column];
      const Hue hue = rows[row].hues[column];
      if (cell == '#' && hue == kGray) cell = kPassage;
      if (cell == '.' && hue == kPlain) cell = kFloor;
      if ((cell == '-' || cell == '|') && hue == kWhite) cell = code_of_wall(rows, row, column);
    }
  }
}

void append_cells(std::string& out, const HuedLine& line, std::size_t begin, std::size_t end, Hue& hue) {
  for (std::size_t at = begin; at < end; ++at) {
    const char cell = line.chars[at];
    if (line.hues[at] != hue && cell != ' ') append_hue(out, hue = line.hues[at]);
    if (is_code(cell)) {
      out += kPictures.at(static_cast<std::size_t>(cell));
    } else {
      out += cell;
    }
  }
}

std::vector<std::string> with_unicode_tiles(std::span<const Styled> rows) {
  std::vector<HuedLine> lines;
  lines.reserve(rows.size());
  for (const Styled& row : rows) lines.push_back(hued(row));
  encode_tiles(lines);

  std::vector<std::string> drawn;
  for (const HuedLine& line : lines) {
    Hue hue = kPlain;
    append_cells(drawn.emplace_back(), line, 0, line.chars.size(), hue);
    if (hue != kPlain) append_hue(drawn.back(), kPlain);
  }
  return drawn;
}

}  // namespace riffle::protocol
