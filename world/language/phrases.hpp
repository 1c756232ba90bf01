#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "world/base/text.hpp"
#include "world/language/wording.hpp"

// The pieces that many sentences are filled with, in the game's language. For the log and for builders,
// world/base/words.hpp has `listed` and `counted`, which are always English.

namespace riffle::world {

inline constexpr Wording kSays = wording<"speech.says", "{Speaker:the} says, \"{words}\"">;

/// It stands between two parts of a list.
inline constexpr Wording kComma = wording<"list.comma", ", ">;

/// "a", "a and b", "a, b and c".
std::string joined_by_and(const std::vector<std::string>& parts);
std::string joined_by_or(const std::vector<std::string>& parts);
Text colored_and_joined_by_or(const std::vector<Text>& parts);
/// "a, b, c". In all of these, parts that are empty are left out.
std::string joined_by_commas(const std::vector<std::string>& parts);

/// "25 gold"
std::string gold_in_words(std::int64_t amount);
/// What a player may call money, folded.
std::vector<std::string> words_for_coins();
/// "3 others"
std::string others_in_words(std::int64_t count);
/// "3 other things"
std::string other_things_in_words(std::int64_t count);

enum class TimeUnit : std::uint8_t { turn, second, minute, hour, day };
/// "1 turn", "2 minutes".
std::string time_in_words(std::int64_t count, TimeUnit unit);
/// In the largest unit that says it well, rounded up.
std::string time_in_words(std::chrono::milliseconds length);

}  // namespace riffle::world
