#include "world/importing/circle_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "world/base/words.hpp"
#include "world/documents/encoding.hpp"
#include "world/importing/source_file.hpp"

namespace riffle::world::circle_import {

Lines::Lines(std::string file, std::string_view bytes)
    : file_(std::move(file)), bytes_(SourceFile{file_, bytes}.text()) {
  std::ranges::replace(bytes_, '\t', ' ');
}

std::optional<std::string_view> Lines::raw_line() {
  if (offset_ >= bytes_.size()) return std::nullopt;
  last_ = std::string_view{bytes_}.substr(offset_, bytes_.find('\n', offset_) - offset_);
  offset_ += last_.size() + 1;
  ++line_number_;
  return last_;
}

std::string_view Lines::line() {
  while (const auto raw = raw_line()) {
    if (!raw->empty() && raw->front() != '*') return trimmed(*raw);
  }
  last_ = {};
  return "$";
}

std::string_view Lines::peek() {
  const auto before = std::tuple{offset_, line_number_, last_};
  const std::string_view next = line();
  std::tie(offset_, line_number_, last_) = before;
  return next;
}

std::string Lines::text() {
  const std::uint32_t first = line_number_ + 1;
  std::string text;
  while (const auto raw = raw_line()) {
    text += *raw;
    if (raw->ends_with('~')) return text.erase(text.size() - 1);
    text += '\n';
  }
  throw ImportError(file_, first, "this text has no closing ~");
}

std::vector<std::string_view> Lines::fields(std::size_t least, std::string_view expected) {
  std::vector<std::string_view> found = split_words(line());
  if (found.size() < least) fail(expected);
  return found;
}

std::int64_t Lines::number(std::string_view field, std::string_view expected) const {
  const auto value = parse_number(field);
  if (!value) fail(expected);
  return *value;
}

std::optional<Vnum> Lines::next_record() {
  constexpr Vnum kEndMark = 99'999;
  const std::string_view head = line();
  if (last_.empty()) fail("the next record, or the $ that ends the file");
  if (head.starts_with('$')) return std::nullopt;
  const auto vnum = head.starts_with('#') ? parse_number(first_word(head.substr(1, head.find('~') - 1)).first)
                                          : std::nullopt;
  if (!vnum || *vnum < 0) fail("# and the number of the next record");
  return *vnum == kEndMark || (*vnum > kEndMark && peek().starts_with('$')) ? std::nullopt : vnum;
}

std::string Lines::where() const { return fmt::format("{}:{}", file_, line_number_); }

void Lines::fail(std::string_view expected) const {
  throw ImportError(file_, line_number_,
                    fmt::format("expected {}, but {}", expected,
                                last_.empty() ? "the file ends" : "found " + in_quotes(last_)));
}

std::optional<std::int64_t> parse_number(std::string_view field) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 32U;
  if (field.starts_with('+')) field.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(field.begin(), field.end(), value);
  return error == std::errc{} && end == field.end() ? std::optional{std::clamp(value, -kLargest, kLargest)}
                                                    : std::nullopt;
}

Flags parse_flags(std::string_view field) {
  if (const auto mask = parse_number(field)) return {static_cast<std::uint32_t>(*mask)};
  Flags flags;
  for (const char letter : field) {
    if (letter >= 'a' && letter <= 'z') flags.bits |= 1U << static_cast<unsigned>(letter - 'a');
    if (letter >= 'A' && letter <= 'F') flags.bits |= 1U << static_cast<unsigned>(letter - 'A' + 26);
  }
  return flags;
}

}  // namespace riffle::world::circle_import
