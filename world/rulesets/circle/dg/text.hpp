#pragma once

// How DG Scripts read words and numbers. Everything in the language is text, and case never matters.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::world::dg {

/// No line or value is longer.
inline constexpr std::size_t kLongestLine = 511;

/// What a player typed, with each mark that could make it code replaced by a stand-in.
std::string defused(std::string_view text);
/// The opposite, for showing it.
std::string restored(std::string text);

/// In lower case.
std::string folded(std::string_view text);
int compare(std::string_view one, std::string_view other);
inline bool is_same(std::string_view one, std::string_view other) {
  return one.size() == other.size() && compare(one, other) == 0;
}
inline bool begins_with(std::string_view text, std::string_view start) {
  return is_same(text.substr(0, start.size()), start);
}
inline bool abbreviates(std::string_view brief, std::string_view word) {
  return !brief.empty() && begins_with(word, brief);
}
/// As tbaMUD searches: it does not look again inside a match that failed.
std::optional<std::size_t> find_in(std::string_view text, std::string_view part);
/// Whether `phrase` is in `text`, and not inside a word.
bool has_phrase(std::string_view text, std::string_view phrase);
/// Whether it has any of a list of words and quoted phrases. A list that begins with `*` always does.
bool has_any_of(std::string_view text, std::string_view list);
/// Whether `word` abbreviates one of a thing's keywords.
bool is_called(std::string_view word, std::string_view keywords);

/// The number that `text` begins with, or 0.
std::int64_t to_number(std::string_view text);
/// The same, within what tbaMUD's arithmetic holds.
int to_int(std::string_view text);
bool is_number(std::string_view text);
inline bool is_true(std::string_view value) { return !value.empty() && value.front() != '0'; }

/// Takes the first word off `text`, and gives it in lower case.
std::string take_word(std::string_view& text);
/// The same, but passes over such words as "the" and "to".
std::string take_argument(std::string_view& text);
/// Cut to `kLongestLine`, between characters.
std::string shortened(std::string text);
/// The offset of the quote that closes the one at `open`, or of the last character.
std::size_t closing_quote(std::string_view text, std::size_t open);

}  // namespace riffle::world::dg
