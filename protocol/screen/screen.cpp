#include "protocol/screen/screen.hpp"

#include <algorithm>

#include "protocol/text/utf8.hpp"
#include "protocol/text/wrapping.hpp"

namespace riffle::protocol {
namespace {

/// Rewriting this many unchanged cells is no dearer than moving the cursor over them.
constexpr std::size_t kGapWorthSkipping = 6;

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

}  // namespace

Screen::Line Screen::clipped(Styled text, Row row, int columns) const {
  Line line{std::string(static_cast<std::size_t>(row.indent), ' ')};
  line.hues.resize(line.chars.size());
  line.hues.reserve(line.chars.size() + row.end - row.begin);
  columns -= row.indent;
  Hue hue = 0;
  auto run = text.runs.begin();
  for (std::size_t at = row.begin; at < row.end;) {
    for (; color_ && run != text.runs.end() && run->begin <= at; ++run) hue = run->hue;
    const char first = text.chars[at];
    const Glyph glyph =
        first >= ' ' && first <= '~' ? Glyph{} : first_cluster(text.chars.substr(at, row.end - at));
    columns -= glyph.columns;
    if (columns < 0) break;
    for (std::size_t byte = 0; glyph.is_text && byte < glyph.bytes; ++byte) {
      line.chars += text.chars[at + byte];
      line.hues.push_back(first == ' ' ? Hue{0} : hue);
    }
    at += glyph.bytes;
  }
  return line;
}

std::vector<Screen::Line> Screen::wrapped(const std::vector<Styled>& paragraphs) const {
  std::vector<Line> lines;
  std::vector<Row> rows;
  for (const Styled& paragraph : paragraphs) {
    wrap(paragraph.chars, width_, rows);
    for (const Row row : rows) lines.push_back(clipped(paragraph, row, width_));
  }
  return lines;
}

void Screen::draw(std::string& out, const Page& page, int width, int height, bool color, bool unicode) {
  const auto count = static_cast<std::size_t>(height);
  if (width != width_ || count != lines_.size() || color != color_) {
    *this = {};
    width_ = width;
    color_ = color;
    lines_.resize(count);
    out += "\x1b[0m\x1b[2J";
  }
  const auto whole = [](Styled text) { return Row{0, text.chars.size()}; };
  std::vector<Line> next(count);
  const std::size_t log_rows = std::min(static_cast<std::size_t>(page.log_rows), count - 1);
  const std::size_t log_start = count - 1 - log_rows;
  for (std::size_t row = 0; row < std::min(page.map.size(), log_start); ++row)
    next[row] = clipped(page.map[row], whole(page.map[row]), width);
  if (unicode && color) encode_tiles(std::span{next}.first(log_start));
  std::vector<Line> log = wrapped(page.log);
  std::move(log.end() - static_cast<std::ptrdiff_t>(std::min(log.size(), log_rows)), log.end(),
            next.begin() + static_cast<std::ptrdiff_t>(log_start));
  if (std::vector<Line> top = wrapped(page.top); !top.empty()) {
    top.resize(std::min(top.size() + 1, count - 1));
    std::ranges::move(top, next.begin());
  }
  // Writing the bottom-right cell would scroll some terminals.
  next.back() = clipped(page.status, whole(page.status), width - 1);

  for (std::size_t row = 0; row < count; ++row) {
    if (next[row] != lines_[row]) update(out, static_cast<int>(row), lines_[row], next[row]);
  }
  lines_ = std::move(next);
  if (hue_ != 0) append_hue(out, hue_ = 0);
  move(out, page.cursor.value_or(Cursor{display_width(lines_.back().chars), height - 1}));
}

void Screen::update(std::string& out, int row, const Line& before, const Line& after) {
  if (!is_ascii(before.chars) || !is_ascii(after.chars)) {
    move(out, {0, row});
    out += "\x1b[K";
    append_cells(out, after, 0, after.chars.size(), hue_);
    cursor_.reset();  // Terminals disagree on how wide some characters are.
    return;
  }
  const auto differs = [&](std::size_t at) {
    return at < before.chars.size() ? before.chars[at] != after.chars[at] || before.hues[at] != after.hues[at]
                                    : after.chars[at] != ' ';
  };
  for (std::size_t at = 0; at < after.chars.size(); ++at) {
    if (!differs(at)) continue;
    std::size_t end = at + 1;
    for (std::size_t ahead = end; ahead < std::min(end + kGapWorthSkipping, after.chars.size()); ++ahead) {
      if (differs(ahead)) end = ahead + 1;
    }
    move(out, {static_cast<int>(at), row});
    append_cells(out, after, at, end, hue_);
    cursor_ =
        static_cast<int>(end) < width_ ? std::optional{Cursor{static_cast<int>(end), row}} : std::nullopt;
    at = end;
  }
  if (after.chars.size() >= before.chars.size()) return;
  move(out, {static_cast<int>(after.chars.size()), row});
  out += "\x1b[K";
}

void Screen::move(std::string& out, Cursor to) {
  if (cursor_ == to) return;
  if (cursor_ == Cursor{to.column + 1, to.row}) {
    out += '\b';
  } else {
    out.append("\x1b[")
        .append(std::to_string(to.row + 1))
        .append(";")
        .append(std::to_string(to.column + 1))
        .append("H");
  }
  cursor_ = to;
}

}  // namespace riffle::protocol
