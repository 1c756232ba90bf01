#include "protocol/text/styled.hpp"

#include "protocol/text/utf8.hpp"

namespace riffle::protocol {
namespace {

/// The last guard: whatever its source, text never carries a control code to a terminal.
void append_safely(std::string& out, std::string_view text) {
  if (is_printable_ascii(text)) {
    out += text;
  } else {
    out += cleaned(text);
  }
}

}  // namespace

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
  if (row.indent > 0) out.append(static_cast<std::size_t>(row.indent), ' ');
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
