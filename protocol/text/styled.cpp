#include "protocol/text/styled.hpp"

#include <algorithm>

#include "protocol/text/utf8.hpp"

namespace riffle::protocol {
namespace {

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Glyph glyph = first_cluster(text);
    columns += static_cast<std::size_t>(glyph.columns);
    text.remove_prefix(glyph.bytes);
  }
  return columns;
}

/// In an indented line such as "  Label:   words", the rows that follow line up with the words.
int hanging_indent(std::string_view line, int width) {
  const std::size_t first = line.find_first_not_of(' ');
  if (first == 0 || first == std::string_view::npos) return 0;
  const std::size_t words = line.find_first_not_of(' ', line.find("  ", first));
  const auto most = static_cast<std::size_t>(width / 3);
  const std::size_t columns = words != std::string_view::npos ? columns_of(line.substr(0, words)) : words;
  return static_cast<int>(columns <= most ? columns : std::min(first, most));
}

void wrap_line(std::string_view text, std::size_t begin, std::size_t end, int width, std::vector<Row>& rows) {
  // No character is wider than its bytes are many.
  if (end - begin <= static_cast<std::size_t>(width)) return rows.push_back({begin, end});
  const int hanging = hanging_indent(text.substr(begin, end - begin), width);
  for (int indent = 0; begin < end; indent = hanging) {
    std::size_t at = begin;
    std::size_t last_gap = begin;
    for (int columns = indent; at < end;) {
      const Glyph glyph = first_cluster(text.substr(at, end - at));
      if (text[at] == ' ' && at > begin && text[at - 1] != ' ') last_gap = at;
      columns += glyph.columns;
      if (columns > width && at > begin) break;
      at += glyph.bytes;
    }
    const std::size_t cut = at < end && last_gap > begin ? last_gap : at;
    rows.push_back({begin, cut, indent});
    begin = std::min(text.find_first_not_of(' ', cut), end);
  }
}

/// The last guard: whatever its source, text never carries a control code to a terminal.
void append_safely(std::string& out, std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
    out += text;
  } else {
    out += cleaned(text);
  }
}

}  // namespace

void wrap(std::string_view text, int width, std::vector<Row>& rows) {
  rows.clear();
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    wrap_line(text, begin, end, width, rows);
    begin = end + 1;
  }
}

void append_hue(std::string& out, Hue hue) {
  if (hue == 0) {
    out += "\x1b[0m";
    return;
  }
  out += hue > 8 ? "\x1b[9" : "\x1b[3";
  out += static_cast<char>('0' + (hue - 1) % 8);
  out += 'm';
}

void append_row(std::string& out, Styled text, Row row, bool color) {
  out.append(static_cast<std::size_t>(row.indent), ' ');
  Hue shown = 0;
  Hue wanted = 0;
  std::size_t at = row.begin;
  const auto write_until = [&](std::size_t end) {
    if (end <= at) return;
    if (wanted != shown) append_hue(out, shown = wanted);
    append_safely(out, text.chars.substr(at, end - at));
    at = end;
  };
  for (const HueRun& run : color ? text.runs : std::span<const HueRun>{}) {
    if (run.begin >= row.end) break;
    write_until(run.begin);
    wanted = run.hue;
  }
  write_until(row.end);
  if (shown != 0) append_hue(out, 0);
}

}  // namespace riffle::protocol
