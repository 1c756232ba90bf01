#include "world/tools/importing/basic_lines.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "world/base/words.hpp"

namespace riffle::world::basic {
namespace {

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool starts_with_keyword(std::string_view text, std::string_view keyword) {
  return lowercase(text.substr(0, keyword.size())) == keyword;
}

std::string_view without_line_number(std::string_view line) {
  line = trimmed(line);
  return trimmed(line.substr(std::min(line.find_first_not_of("0123456789"), line.size())));
}

std::vector<std::string_view> split_outside_quotes(std::string_view line, char separator) {
  std::vector<std::string_view> parts;
  bool is_quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') is_quoted = !is_quoted;
    if (is_quoted || line[at] != separator) continue;
    parts.push_back(trimmed(line.substr(start, at - start)));
    start = at + 1;
  }
  parts.push_back(trimmed(line.substr(start)));
  return parts;
}

std::string unquoted(std::string_view cell) {
  if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"')) return std::string{cell};
  return replaced(trimmed(cell.substr(1, cell.size() - 2)), "\"\"", "\"");
}

/// The length of the mark that starts a comment at `at`, or 0. `#N/A` is a spreadsheet's error, not a
/// comment.
std::size_t comment_mark_at(std::string_view line, std::size_t at) {
  const std::string_view rest = line.substr(at);
  if (rest.starts_with('\'') || rest.starts_with("# ") || rest == "#") return 1;
  const bool starts_word = at == 0 || !is_letter(line[at - 1]);
  return starts_word && starts_with_keyword(rest, "rem") ? 3 : 0;
}

}  // namespace

CommentedLine split_comment(std::string_view line, Quotes quotes) {
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"' && quotes == Quotes::respected) is_quoted = !is_quoted;
    const std::size_t mark = comment_mark_at(line, at);
    if (mark > 0 && !is_quoted) return {trimmed(line.substr(0, at)), trimmed(line.substr(at + mark))};
  }
  return {trimmed(line), {}};
}

bool is_comment_line(std::string_view line) {
  const std::string_view statement = without_line_number(line);
  if (starts_with_keyword(statement, "rem")) return statement.size() == 3 || !is_letter(statement[3]);
  return comment_mark_at(trimmed(line), 0) > 0;
}

bool is_decoration(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with("```")) return !resembles_row(line);
  const bool has_stroke =
      line.find("---") != std::string_view::npos || line.find("===") != std::string_view::npos;
  return has_stroke && line.find_first_not_of("-=+|: \t") == std::string_view::npos;
}

std::vector<std::string_view> statements_of(std::string_view content) {
  return split_outside_quotes(without_line_number(content), ':');
}

std::optional<std::string_view> data_of(std::string_view statement) {
  constexpr std::string_view kKeyword = "data";
  const bool is_assignment = statement.find('=') != std::string_view::npos;
  if (!starts_with_keyword(statement, kKeyword) || is_assignment) return std::nullopt;
  return statement.substr(kKeyword.size());
}

char separator_of(std::string_view line) {
  for (const char separator : {'\t', ';', '|', ','}) {
    if (split_outside_quotes(trimmed(line), separator).size() > 1) return separator;
  }
  return ' ';
}

std::vector<std::string> cells_of(std::string_view line, char separator) {
  std::vector<std::string> cells;
  for (const std::string_view cell : split_outside_quotes(line, separator)) {
    const bool is_padding = separator == ' ' && cell.empty();
    if (!is_padding) cells.push_back(unquoted(cell));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::vector<std::string> words_of(std::string_view line) {
  constexpr std::string_view kSeparators = ",;:|\"";
  std::string spaced{line};
  std::ranges::replace_if(spaced, [&](char c) { return kSeparators.find(c) != std::string_view::npos; }, ' ');
  const std::vector<std::string_view> words = split_words(spaced);
  return {words.begin(), words.end()};
}

std::optional<std::size_t> room_number(std::string_view word) {
  constexpr double kMostRooms = 1'000'000;
  if (word.ends_with(",0") || word.ends_with(",00")) word = word.substr(0, word.rfind(','));
  double value = -1;
  if (std::from_chars(word.begin(), word.end(), value).ptr != word.end()) return std::nullopt;
  const bool is_whole = value >= 0 && value <= kMostRooms && value == std::floor(value);
  if (!is_whole) return std::nullopt;
  return static_cast<std::size_t>(value);
}

bool resembles_row(std::string_view line) {
  constexpr std::ptrdiff_t kFewestNumbers = 3;
  const auto is_number = [](const std::string& word) { return room_number(word).has_value(); };
  return std::ranges::count_if(words_of(replaced(line, "'", " ")), is_number) >= kFewestNumbers;
}

bool is_only_figures(std::string_view line) {
  const auto may_be_letter = [](char c) { return is_letter(c) || static_cast<unsigned char>(c) >= 0x80; };
  return line.find_first_of("0123456789") != std::string_view::npos &&
         std::ranges::none_of(line, may_be_letter);
}

}  // namespace riffle::world::basic
