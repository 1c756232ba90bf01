#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "world/base/text.hpp"

namespace riffle::world {

std::string lowercase(std::string_view text);
/// Without case or accents, for comparing what a player typed with a name. It is not for showing.
std::string folded(std::string_view text);
std::string capitalized(std::string text);
Text with_capital(const Text& text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);
/// The first word, and the rest without the blanks around it.
std::pair<std::string_view, std::string_view> first_word(std::string_view text);
/// Digits only, and at most `most`.
std::optional<std::int64_t> parse_count(std::string_view digits, std::int64_t most);

/// With each `slot` replaced by `filling`, which is not itself searched.
std::string replaced(std::string_view text, std::string_view slot, std::string_view filling);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& parts, std::string_view conjunction = "and");
/// "1 turn", "2 turns".
std::string counted(std::int64_t count, std::string_view noun);

/// The candidate that `word` is most likely a slip for, if any is close. Ties go to the earliest.
std::optional<std::string> nearest(std::string_view word, const std::vector<std::string_view>& candidates);

/// 7 for "Guest7", in any case. Nothing for any other name.
std::optional<std::uint64_t> guest_number_in(std::string_view name);

}  // namespace riffle::world
