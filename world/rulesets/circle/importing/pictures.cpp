#include "world/rulesets/circle/importing/pictures.hpp"

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::world::circle_import {
namespace {

/// Prose is wrapped near 80 columns, so a line that could have gone on to this one was ended on purpose.
constexpr std::size_t kShortLine = 45;

bool is_ruled(std::string_view line) {
  return trimmed(line).find("    ") != std::string_view::npos ||
         line.find("----") != std::string_view::npos || std::ranges::count(line, '|') > 1;
}

bool is_mostly_strokes(std::string_view line) {
  constexpr std::string_view kStrokes = "/\\|_-=+*#<>^[](){}~`@%&:";
  const auto strokes =
      std::ranges::count_if(line, [&](char c) { return kStrokes.find(c) != std::string_view::npos; });
  return strokes * 2 > std::ssize(line) - std::ranges::count(line, ' ');
}

/// Whether a line stands by itself: it is not the start, the middle or the end of a wrapped paragraph.
bool stands_alone(const std::vector<std::string>& lines, std::size_t index) {
  const auto runs_on = [&](std::size_t from) {
    if (from + 1 >= lines.size()) return false;
    const std::string& next = lines[from + 1];
    if (next.empty() || next.starts_with("  ")) return false;
    return lines[from].size() + first_word(next).first.size() >= kShortLine && !lines[from].empty();
  };
  const std::string& line = lines[index];
  if (line.empty() || runs_on(index)) return false;
  if (line.starts_with("  ")) return true;
  return line.size() < kShortLine && (index == 0 || !runs_on(index - 1));
}

}  // namespace

std::vector<bool> drawn_lines(const std::vector<std::string>& lines) {
  std::vector<bool> drawn(lines.size(), std::ranges::count_if(lines, is_ruled) > 1);
  std::size_t run = 0;  // Of lines that stand alone.
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines.size() > 1 && is_mostly_strokes(lines[index])) drawn[index] = true;
    run = stands_alone(lines, index) ? run + 1 : 0;
    // Two short lines may be no more than a short paragraph.
    const std::size_t enough = lines[index].starts_with("  ") ? 2 : 3;
    if (run < enough) continue;
    for (std::size_t back = 0; back < enough; ++back) drawn[index - back] = true;
  }
  return drawn;
}

}  // namespace riffle::world::circle_import
