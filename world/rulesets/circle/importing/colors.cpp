#include "world/rulesets/circle/importing/colors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/enum_names.hpp"
#include "world/base/text.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world::circle_import {
namespace {

struct Code {
  std::size_t length = 2;
  std::optional<Color> color;
  std::string_view shown;
};

std::optional<Color> color_lettered(char letter) {
  using enum Color;
  // A color that we lack stands with the nearest that we have.
  constexpr std::array<std::pair<std::string_view, Color>, 16> kLetters{{{"n", plain},
                                                                         {"dD", gray},
                                                                         {"r", red},
                                                                         {"g", green},
                                                                         {"yo", yellow},
                                                                         {"b", blue},
                                                                         {"mp", magenta},
                                                                         {"ca", cyan},
                                                                         {"w23", white},
                                                                         {"R", bright_red},
                                                                         {"G", bright_green},
                                                                         {"YO", bright_yellow},
                                                                         {"B", bright_blue},
                                                                         {"MP", bright_magenta},
                                                                         {"C1A", bright_cyan},
                                                                         {"W", bright_white}}};
  for (const auto& [letters, color] : kLetters) {
    if (letters.find(letter) != std::string_view::npos) return color;
  }
  return std::nullopt;
}

/// `@[F500]` is a color, `@[U9734/*]` a character with a stand-in, and `@<b>` a tag for clients.
Code bracketed_code(std::string_view text) {
  const std::size_t end = text.find(text[1] == '[' ? ']' : '>');
  if (end == std::string_view::npos) return {};
  const std::string_view inside = text.substr(2, end - 2);
  const std::size_t slash = inside.find('/');
  const bool has_stand_in = inside.starts_with('U') && slash != std::string_view::npos;
  return {.length = end + 1, .shown = has_stand_in ? inside.substr(slash + 1) : ""};
}

Code tba_code(std::string_view text) {
  if (text[1] == '@' || text[1] == '*') return {.shown = "@"};
  if (text[1] == '[' || text[1] == '<') return bracketed_code(text);
  return {.color = color_lettered(text[1])};
}

std::optional<Code> ampersand_code(std::string_view text) {
  const auto is_digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  if (text[1] == '&') return Code{.shown = "&"};
  // Each fork numbers its colors in its own way.
  if (is_digit_at(1)) return Code{.length = is_digit_at(2) ? 3U : 2U};
  if (text[1] == 'N') return Code{.color = Color::plain};
  const bool is_letter = (text[1] >= 'a' && text[1] <= 'z') || (text[1] >= 'A' && text[1] <= 'Z');
  if (!is_letter) return std::nullopt;
  return Code{.color = color_lettered(text[1])};
}

/// Whether `text` is such as `@example.com`, and follows a word. Nobody meant that as a color.
bool continues_an_address(std::string_view before, std::string_view text) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  const auto is_of_a_host = [&](char c) {
    return kLetters.find(c) != std::string_view::npos || (c >= '0' && c <= '9') || c == '-';
  };
  if (!text.starts_with('@') || before.empty() || !is_of_a_host(before.back())) return false;
  text.remove_prefix(1);
  const auto dot = static_cast<std::size_t>(std::ranges::find_if_not(text, is_of_a_host) - text.begin());
  const std::string_view ending = text.substr(dot, 3);
  return dot > 1 && ending.size() == 3 && ending.front() == '.' &&
         ending.find_first_not_of(kLetters, 1) == std::string_view::npos;
}

/// The code that `text` starts with, if any.
std::optional<Code> code_at(std::string_view text, ColorMarks marks) {
  if (text.size() < 2 || text[1] <= ' ' || text[1] > '~') return std::nullopt;
  if ((marks.at_sign && text[0] == '@') || (marks.tab && text[0] == '\t')) return tba_code(text);
  if (marks.ampersand && text[0] == '&') return ampersand_code(text);
  return std::nullopt;
}

std::string recolored(std::string_view line, ColorMarks marks, bool keeps_colors) {
  constexpr std::size_t kTabWidth = 8;
  std::string out;
  std::size_t column = 0;
  const auto show = [&](char c) {
    const std::size_t width = c == '\t' ? kTabWidth - column % kTabWidth : 1;
    out.append(width, c == '\t' ? ' ' : c);
    if (keeps_colors && c == '{') out += '{';
    column += width;
  };
  while (!line.empty()) {
    Code code{.length = 1, .shown = line.substr(0, 1)};
    if (!continues_an_address(out, line)) code = code_at(line, marks).value_or(code);
    std::ranges::for_each(code.shown, show);
    if (keeps_colors && code.color) out += fmt::format("{{{}}}", enum_name(*code.color));
    line.remove_prefix(code.length);
  }
  out = printable(out);
  return out.erase(out.find_last_not_of(' ') + 1);
}

}  // namespace

ColorMarks color_marks_of(const Realm& realm) {
  // Whoever starts a color ends it, and plain English has no such pairs.
  const auto ends_a_color = [](std::string_view text) {
    return std::ranges::any_of(std::array{"&n", "&N", "&0"},
                               [&](const char* code) { return text.find(code) != std::string_view::npos; });
  };
  const auto is_colored = [&](const auto& record) { return ends_a_color(record.second.name); };
  const bool has_ampersands = std::ranges::any_of(realm.rooms, is_colored) ||
                              std::ranges::any_of(realm.mobs, is_colored) ||
                              std::ranges::any_of(realm.objects, is_colored);
  return {.at_sign = realm.is_tba, .ampersand = has_ampersands};
}

std::string as_markup(std::string_view line, ColorMarks marks) { return recolored(line, marks, true); }

std::string without_colors(std::string_view line, ColorMarks marks) { return recolored(line, marks, false); }

}  // namespace riffle::world::circle_import
