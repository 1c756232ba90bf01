#include "world/importing/circle_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/text.hpp"
#include "world/base/words.hpp"
#include "world/documents/document.hpp"
#include "world/documents/encoding.hpp"

namespace riffle::world::circle_import {
namespace {

constexpr std::size_t kFileWidth = 100;
constexpr std::size_t kLongestProse = 12'000;

/// Empty for a code that has no color of ours.
std::string_view color_for(char code) {
  // In the order of our colors. The second line has those that we lack, under the nearest that we have.
  constexpr std::array<std::string_view, 2> kCodes{"ndrgybmcwDRGYBMCW", "    o  a3   O P1A"};
  if (code == 'p') return "magenta";
  if (code == '2') return "white";
  for (const std::string_view codes : kCodes) {
    if (const std::size_t index = codes.find(code); code != ' ' && index != std::string_view::npos)
      return color_names()[code == 'd' ? 9 : index];
  }
  return {};
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(std::min(lines.back().size() + 1, text.size())))
    lines.push_back(text.substr(0, text.find('\n')));
  return lines;
}

bool looks_drawn(std::string_view text) {
  const auto is_ruled = [](std::string_view line) {
    return trimmed(line).find("    ") != std::string_view::npos ||
           line.find("----") != std::string_view::npos || std::ranges::count(line, '|') > 1;
  };
  return std::ranges::count_if(lines_in(text), is_ruled) > 1;
}

std::string as_paragraphs(std::string_view text) {
  std::string out;
  std::size_t column = 0;
  for (const std::string_view line : lines_in(text)) {
    if ((line.empty() || line.starts_with("  ")) && column > 0) {
      out += "\n\n";
      column = 0;
    }
    for (const std::string_view word : split_words(line)) {
      const bool wraps = column + word.size() >= kFileWidth;
      if (column > 0) out += wraps ? '\n' : ' ';
      column = (wraps ? 0 : column) + word.size() + 1;
      out += word;
    }
  }
  return out.erase(out.find_last_not_of('\n') + 1);
}

}  // namespace

std::string Scribe::recolored(std::string_view text, bool as_markup) const {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char code =
        has_colors_ && text[at] == '@' && at + 1 < text.size() && text[at + 1] > ' ' ? text[++at] : '\0';
    if (code == '\0') {
      out.append(as_markup && text[at] == '{' ? 2 : 1, text[at]);
    } else if (code == '@' || code == '*') {
      out += '@';
    } else if (code == '[' || code == '<') {
      const std::size_t end = std::min(text.find(code == '[' ? ']' : '>', at), text.size());
      const std::string_view inside = text.substr(at + 1, end - at - 1);
      if (inside.starts_with('U') && inside.find('/') != std::string_view::npos)
        out += recolored(inside.substr(inside.find('/') + 1, 8), as_markup);
      at = end;
    } else if (as_markup && !color_for(code).empty()) {
      out += fmt::format("{{{}}}", color_for(code));
    }
  }
  return out;
}

std::string Scribe::plain(std::string_view text) const {
  constexpr std::size_t kLongestLine = 1000;
  return fmt::format("{}",
                     fmt::join(split_words(printable(recolored(text.substr(0, kLongestLine), false))), " "));
}

std::string Scribe::prose(std::string_view text) const {
  const std::string colored = recolored(text, true).substr(0, kLongestProse);
  std::vector<std::string> lines;
  const bool drawn = looks_drawn(colored);
  const std::string body = drawn ? colored : as_paragraphs(colored);
  for (const std::string_view line : lines_in(body)) {
    const std::string literal = string_literal(printable(line));
    lines.push_back((drawn && !line.empty() ? " " : "") + literal.substr(1, literal.size() - 2));
  }
  return lines.size() > 1 ? fmt::format("\"\"\"\n{}\n\"\"\"", fmt::join(lines, "\n"))
                          : fmt::format("\"{}\"", fmt::join(lines, ""));
}

std::string Scribe::details(std::string_view table, const std::vector<Extra>& extras) const {
  std::string section;
  std::set<std::string> keys;
  for (const Extra& extra : extras) {
    const std::string words = plain(extra.keywords);
    std::string key = words;
    for (int copy = 2; !keys.insert(key).second; ++copy) key = fmt::format("{} {}", words, copy);
    section += fmt::format("{} = {}\n", string_literal(key), prose(extra.text));
  }
  return section.empty() ? "" : fmt::format("\n[{}.details]\n{}", table, section);
}

}  // namespace riffle::world::circle_import
