#include "world/rulesets/circle/importing/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"

namespace riffle::world::circle_import {

Lines Lines::branch(TextEnd text_end) const {
  Lines branch{*file_};
  branch.place_ = place_;
  branch.text_end_ = text_end;
  return branch;
}

std::optional<std::string_view> Lines::raw_line(Place& place) const {
  const std::string_view text = file_->text;
  place.last = {};
  if (place.offset >= text.size()) return std::nullopt;
  place.last = text.substr(place.offset, text.find('\n', place.offset) - place.offset);
  place.offset += place.last.size() + 1;
  ++place.line;
  return place.last;
}

std::string_view Lines::line_from(Place& place) const {
  while (const auto raw = raw_line(place)) {
    if (!trimmed(*raw).empty() && !raw->starts_with('*')) return trimmed(*raw);
  }
  return {};
}

std::string_view Lines::line() { return line_from(place_); }

std::string_view Lines::peek() const {
  Place ahead = place_;
  return line_from(ahead);
}

std::string Lines::text() {
  constexpr std::size_t kMostTextBytes = 65'536;  // More than any of the old servers reads.
  const Origin start{file_->path, place_.line + 1};
  std::string text;
  for (auto raw = raw_line(place_); raw && text.size() < kMostTextBytes; raw = raw_line(place_)) {
    // An editor does not show a blank after the last tilde.
    const std::string_view shown = raw->substr(0, raw->find_last_not_of(" \t") + 1);
    const std::size_t first = shown.find('~');
    const bool has_tilde = first != std::string_view::npos;
    met_inner_tilde_ |= has_tilde && first + 1 < shown.size();
    if (has_tilde && text_end_ == TextEnd::first_tilde) {
      if (!trimmed(raw->substr(first + 1)).empty())
        warn("this text was ended at its first ~, and the rest of the line was dropped");
      return text.append(raw->substr(0, first));
    }
    if (shown.ends_with('~')) return text.append(shown.substr(0, shown.size() - 1));
    text.append(*raw).push_back('\n');
  }
  throw Unreadable(start, "this text has no closing ~");
}

std::vector<std::string_view> Lines::fields(std::size_t least, std::string_view expected) {
  std::vector<std::string_view> found = split_words(line());
  if (found.size() < least) fail(expected);
  return found;
}

std::vector<int> Lines::numbers(std::size_t least, std::string_view expected) {
  std::vector<int> found;
  for (const std::string_view field : split_words(line())) {
    const std::optional<int> value = parse_number(field);
    if (!value) break;
    found.push_back(*value);
  }
  if (found.size() < least) fail(expected);
  return found;
}

int Lines::number(std::string_view field, std::string_view expected) const {
  const std::optional<int> value = parse_number(field);
  if (!value) fail(expected);
  return *value;
}

bool Lines::at_boundary() const {
  const std::string_view next = peek();
  const std::string_view word = first_word(next).first;
  return next.empty() || word == "$" || word.starts_with("$~") || record_number(next).has_value();
}

void Lines::skip_to_boundary() {
  const auto is_number_with_words = [](std::string_view next) {
    return next.starts_with('#') && next.find_first_not_of("#0123456789~") != std::string_view::npos;
  };
  while (!at_boundary() || is_number_with_words(peek())) line();
}

void Lines::note_stray() {
  ++strays_;
  leave_out("lines that a fork has added");
}

Origin Lines::origin() const { return {file_->path, std::max(place_.line, 1U)}; }

std::string Lines::unexpected(std::string_view expected) const {
  return fmt::format("expected {}, but {}", expected,
                     place_.last.empty() ? "the file ends" : "found " + in_quotes(place_.last));
}

void Lines::fail(std::string_view expected) const { throw Unreadable(origin(), unexpected(expected)); }

std::optional<Vnum> record_number(std::string_view line) {
  if (!line.starts_with('#')) return std::nullopt;
  const auto number = leading_number(trimmed(line.substr(1)));
  if (!number || number->value < 0) return std::nullopt;
  return number->value;
}

}  // namespace riffle::world::circle_import
