#include "world/rulesets/circle/dg/text.hpp"

#include <algorithm>
#include <array>

#include "world/base/words.hpp"
#include "world/base/work.hpp"

namespace riffle::world::dg {
namespace {

/// The stand-in of each is the control code of its place here, from 1. No player can type those.
constexpr std::string_view kLiveMarks = "%(@$}";

char unmasked(char c) {
  return c >= 1 && c <= std::ssize(kLiveMarks) ? kLiveMarks[static_cast<std::size_t>(c - 1)] : c;
}
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool parts_words(char c) {
  return static_cast<unsigned char>(c) < 0x80 && !is_digit(c) && (lower(c) < 'a' || lower(c) > 'z');
}

std::string_view without_indent(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

std::string_view take_phrase(std::string_view& list) {
  list = without_indent(list);
  const bool is_quoted = list.starts_with('"');
  const std::size_t end =
      is_quoted ? closing_quote(list, 0) : std::min(list.find_first_of(" \""), list.size());
  const std::string_view phrase =
      is_quoted ? list.substr(1, std::max<std::size_t>(end, 1) - 1) : list.substr(0, end);
  list.remove_prefix(is_quoted ? end + 1 : end);
  return phrase;
}

}  // namespace

std::string defused(std::string_view text) {
  std::string safe = shortened(std::string{text});
  for (char& c : safe) {
    if (const std::size_t mark = kLiveMarks.find(c); mark != std::string_view::npos)
      c = static_cast<char>(mark + 1);
  }
  return safe;
}

std::string restored(std::string text) {
  std::ranges::transform(text, text.begin(), unmasked);
  return text;
}

std::string folded(std::string_view text) {
  std::string low{text};
  std::ranges::transform(low, low.begin(), lower);
  return low;
}

int compare(std::string_view one, std::string_view other) {
  const auto at = [](std::string_view text, std::size_t index) {
    return index < text.size() ? lower(unmasked(text[index])) : '\0';
  };
  for (std::size_t index = 0; index < std::max(one.size(), other.size()); ++index) {
    if (const int difference = at(one, index) - at(other, index); difference != 0) return difference;
  }
  return 0;
}

std::optional<std::size_t> find_in(std::string_view text, std::string_view part) {
  count_work(cost::kGlance, text.size());
  if (part.empty()) return std::nullopt;
  const auto agree = [&](std::size_t at, std::size_t matched) {
    return lower(unmasked(text[at])) == lower(unmasked(part[matched]));
  };
  for (std::size_t at = 0; at < text.size();) {
    std::size_t matched = 0;
    while (matched < part.size() && at + matched < text.size() && agree(at + matched, matched)) ++matched;
    if (matched == part.size()) return at;
    at += std::max<std::size_t>(matched, 1);
  }
  return std::nullopt;
}

bool has_phrase(std::string_view text, std::string_view phrase) {
  const std::optional<std::size_t> begin = find_in(text, phrase);
  if (!begin) return false;
  const std::size_t end = *begin + phrase.size();
  return (*begin == 0 || parts_words(text[*begin - 1])) && (end == text.size() || parts_words(text[end]));
}

bool has_any_of(std::string_view text, std::string_view list) {
  if (list.starts_with('*')) return true;
  for (std::string_view phrase = take_phrase(list); !phrase.empty(); phrase = take_phrase(list)) {
    if (has_phrase(text, phrase)) return true;
  }
  return false;
}

bool is_called(std::string_view word, std::string_view keywords) {
  count_work(cost::kLookup);
  if (word.empty()) return false;
  if (word == keywords) return true;
  while (!keywords.empty()) {
    const auto [keyword, rest] = first_word(keywords);
    if (abbreviates(word, keyword)) return !is_digit(word.front()) || to_number(word) == to_number(keyword);
    keywords = rest;
  }
  return false;
}

std::int64_t to_number(std::string_view text) {
  constexpr std::int64_t kLargest = 100'000'000'000'000'000;
  text = without_indent(text);
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  std::int64_t number = 0;
  for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1))
    number = std::min(number * 10 + (text.front() - '0'), kLargest);
  return is_negative ? -number : number;
}

int to_int(std::string_view text) { return static_cast<int>(to_number(text)); }

bool is_number(std::string_view text) {
  if (text.empty()) return false;
  if (text.front() == '+' || text.front() == '-') text.remove_prefix(1);
  return std::ranges::all_of(text, is_digit);
}

std::string take_word(std::string_view& text) {
  text = without_indent(text);
  const std::string_view word = text.substr(0, text.find(' '));
  text = without_indent(text.substr(word.size()));
  return folded(word);
}

std::string take_argument(std::string_view& text) {
  constexpr std::array<std::string_view, 7> kFillers{"in", "from", "with", "the", "on", "at", "to"};
  std::string word = take_word(text);
  while (std::ranges::count(kFillers, word) > 0) word = take_word(text);
  return word;
}

std::string shortened(std::string text) {
  if (text.size() <= kLongestLine) return text;
  std::size_t end = kLongestLine;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end;
  text.resize(end);
  return text;
}

std::size_t closing_quote(std::string_view text, std::size_t open) {
  std::size_t at = open + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
  return std::min(at, text.size() - 1);
}

}  // namespace riffle::world::dg
