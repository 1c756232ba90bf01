#include "world/rulesets/circle/players/tagged_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"

namespace riffle::world::circle_import {

std::optional<TaggedLine> split_tag(std::string_view line) {
  constexpr std::size_t kLongestTag = 12;  // tbaMUD's have four characters, and some forks' have more.
  const std::size_t colon = line.find(':');
  if (colon > kLongestTag) return std::nullopt;
  const std::string_view tag = trimmed(line.substr(0, colon));
  const auto is_word_character = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  if (tag.empty() || !std::ranges::all_of(tag, is_word_character)) return std::nullopt;
  const std::size_t start = std::min(line.find_first_not_of(' ', colon + 1), line.size());
  return TaggedLine{tag, line.substr(start)};
}

std::optional<std::int64_t> parse_long(std::string_view field) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(field.begin(), field.end(), number);
  if (error != std::errc{} || end != field.end()) return std::nullopt;
  return std::clamp(number, -kLargestLong, kLargestLong);
}

void fail_to_find(const Lines& in, std::string_view expected) {
  throw Unreadable(in.origin(), fmt::format("expected {}{}", expected,
                                            in.last_line().empty() ? ", but the file ends" : ""));
}

std::vector<std::int64_t> numbers_in(const Lines& in, std::string_view text, std::size_t least,
                                     std::string_view expected) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view field : split_words(text)) {
    const std::optional<std::int64_t> number = parse_long(field);
    if (!number) break;
    numbers.push_back(*number);
  }
  if (numbers.size() < least) fail_to_find(in, expected);
  return numbers;
}

std::int64_t number_of(const Lines& in, const TaggedLine& line) {
  const std::optional<std::int64_t> number = parse_long(first_word(line.value).first);
  if (!number) fail_to_find(in, fmt::format("a number after {}", in_quotes(line.tag)));
  return *number;
}

int narrowed(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -kLargestNumber, kLargestNumber));
}

}  // namespace riffle::world::circle_import
