#include "protocol/text/wrapping.hpp"

#include <algorithm>
#include <utility>

#include "protocol/text/utf8.hpp"

namespace riffle::protocol {
namespace {

/// No character is wider than its bytes are many.
bool surely_fits(std::string_view line, int width) { return std::ssize(line) <= width; }

/// In an indented line such as "  Label:   words", the rows that follow line up with the words.
int hanging_indent(std::string_view line, int width) {
  const std::size_t first = line.find_first_not_of(' ');
  if (first == 0 || first == std::string_view::npos) return 0;
  const int most = width / 3;
  const std::size_t words = line.find_first_not_of(' ', line.find("  ", first));
  if (words != std::string_view::npos) {
    if (const int columns = display_width(line.substr(0, words)); columns <= most) return columns;
  }
  return static_cast<int>(std::min(first, static_cast<std::size_t>(most)));
}

/// How many of the bytes at the start of `text` fit in `room` columns. It takes one character at least.
std::size_t bytes_that_fit(std::string_view text, int room) {
  // The byte after the last counts too, since it may begin an accent.
  const auto one_each = static_cast<std::size_t>(std::max(room, 1));
  if (is_printable_ascii(text.substr(0, one_each + 1))) return std::min(one_each, text.size());

  std::size_t bytes = 0;
  while (bytes < text.size()) {
    const Glyph glyph = first_cluster(text.substr(bytes));
    room -= glyph.columns;
    if (room < 0 && bytes > 0) break;
    bytes += glyph.bytes;
  }
  return bytes;
}

/// The length of the first row: up to the end of the last word that fits, or all that fits if no word does.
std::size_t first_row_of(std::string_view text, int room) {
  const std::size_t fitting = bytes_that_fit(text, room);
  if (fitting == text.size()) return fitting;
  const std::size_t blank = text.rfind(' ', fitting);
  if (blank == std::string_view::npos) return fitting;
  const std::size_t last_letter = text.find_last_not_of(' ', blank);
  return last_letter == std::string_view::npos ? fitting : last_letter + 1;
}

/// Adds rows whose offsets count from the start of the line.
void wrap_line(std::string_view line, int width, std::vector<Row>& rows) {
  if (surely_fits(line, width)) return rows.push_back({0, line.size()});
  const int hanging = hanging_indent(line, width);
  int indent = 0;
  for (std::size_t begin = 0; begin < line.size(); indent = hanging) {
    const std::size_t end = begin + first_row_of(line.substr(begin), width - indent);
    rows.push_back({begin, end, indent});
    begin = line.find_first_not_of(' ', end);
  }
}

/// `add_rows` adds one line's rows, as `wrap_line` does.
template <class AddRows>
void wrap_each_line(std::string_view text, std::vector<Row>& rows, const AddRows& add_rows) {
  rows.clear();
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    const std::size_t first_row = rows.size();
    add_rows(text.substr(begin, end - begin));
    for (Row& row : std::span{rows}.subspan(first_row)) {
      row.begin += begin;
      row.end += begin;
    }
    begin = end + 1;
  }
}

}  // namespace

void wrap(std::string_view text, int width, std::vector<Row>& rows) {
  wrap_each_line(text, rows, [&](std::string_view line) { wrap_line(line, width, rows); });
}

std::span<const Row> Wrapper::rows_of(std::string_view text, int width) {
  wrap_each_line(text, rows_, [&](std::string_view line) { add_rows(line, width); });
  return rows_;
}

void Wrapper::add_rows(std::string_view line, int width) {
  if (surely_fits(line, width)) return wrap_line(line, width, rows_);
  const std::size_t hash = std::hash<std::string_view>{}(line) + static_cast<std::size_t>(width);
  KeptLine& kept = kept_[hash % kMostLinesKept];
  if (kept.width == width && kept.line == line) {
    kept.was_of_use = true;
    rows_.insert(rows_.end(), kept.rows.begin(), kept.rows.end());
    return;
  }

  ++lines_wrapped_;
  const auto first_row = std::ssize(rows_);
  wrap_line(line, width, rows_);
  // Many lines come only once, such as a list of who is here. One of those does not oust a line in use.
  if (line.size() > kLongestLineKept || std::exchange(kept.was_of_use, false)) return;
  kept.line = line;
  kept.rows.assign(rows_.begin() + first_row, rows_.end());
  kept.width = width;
}

}  // namespace riffle::protocol
