#include "world/base/canvas.hpp"
#include "world/base/work.hpp"

#include <algorithm>

namespace riffle::world {

std::vector<Text> Canvas::rows() const {
  count_work(cost::kGlance, glyphs_.size());
  std::vector<Text> rows(static_cast<std::size_t>(size_.height));
  for (int y = 0; y < size_.height; ++y) {
    const std::size_t start = index({0, y});
    const auto whole = std::string_view{glyphs_}.substr(start, static_cast<std::size_t>(size_.width));
    Text& row = rows[static_cast<std::size_t>(y)];
    row.chars = whole.substr(0, whole.find_last_not_of(' ') + 1);
    Color current = Color::plain;
    for (std::uint32_t x = 0; x < row.chars.size(); ++x) {
      if (row.chars[x] == ' ' || colors_[start + x] == current) continue;
      current = colors_[start + x];
      row.runs.push_back({x, current});
    }
  }
  return rows;
}

int trim_rows(std::vector<Text>& rows) {
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  const auto first = std::ranges::find_if_not(rows, &Text::empty);
  const auto dropped = static_cast<int>(first - rows.begin());
  rows.erase(rows.begin(), first);
  return dropped;
}

}  // namespace riffle::world
