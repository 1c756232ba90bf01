#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::world {

/// Such as "0.5s", "10m", "2h" or "1d".
std::optional<std::int64_t> parse_milliseconds(std::string_view text);

/// "45 seconds", "10 minutes", "3 days": the largest unit that says it well, rounded up.
std::string in_words(std::chrono::milliseconds length);

/// What follows the name in a command such as `mute troll 10m spam`. Either part may be missing.
struct Term {
  std::optional<std::chrono::milliseconds> length;
  std::string reason;
  std::string mistake;  ///< Set if it starts like a duration, and is none.
};
Term parse_term(std::string_view words);

/// "." with no reason, and otherwise ": spam".
std::string because(std::string_view reason);

}  // namespace riffle::world
