#pragma once

#include "world/rulesets/circle/importing/lines.hpp"

// Lines such as `Levl: 12`, of which characters and their items are made. A line may hold a password, so no
// fault from here quotes one.

namespace riffle::world::circle_import {

struct TaggedLine {
  std::string_view tag;    ///< It has no padding.
  std::string_view value;  ///< A tab at its start stays, since that begins a color.
};

/// Nothing if the line has no tag.
std::optional<TaggedLine> split_tag(std::string_view line);

/// Larger numbers are cut down to this. No count, time or id is larger, and sums of them do not overflow.
inline constexpr std::int64_t kLargestLong = 1'000'000'000'000;
/// Nothing unless the whole field is a number.
std::optional<std::int64_t> parse_long(std::string_view field);

/// Throws `Unreadable` for the line that was read last.
[[noreturn]] void fail_to_find(const Lines& in, std::string_view expected);
/// The numbers that `text` starts with. It throws `Unreadable` if there are fewer than `least`.
std::vector<std::int64_t> numbers_in(const Lines& in, std::string_view text, std::size_t least,
                                     std::string_view expected);
/// The number that a tag's value starts with. It throws `Unreadable` if there is none.
std::int64_t number_of(const Lines& in, const TaggedLine& line);
/// The nearest number that a zone file takes.
int narrowed(std::int64_t number);

}  // namespace riffle::world::circle_import
