#pragma once

#include <optional>
#include <string_view>

#include "world/language/wording.hpp"

namespace riffle::world {

// These are not the prepositions of `cast heal on Ada`, which another language has other words for.
inline constexpr WordList kSwitchOn = word_list<"switch.on", "on">;
inline constexpr WordList kSwitchOff = word_list<"switch.off", "off">;

/// Reads "on" or "off". No word at all flips the switch, and any other word gives nothing.
inline std::optional<bool> read_switch(std::string_view typed, bool is_on) {
  if (typed.empty()) return !is_on;
  if (kSwitchOn.has(typed)) return true;
  if (kSwitchOff.has(typed)) return false;
  return std::nullopt;
}

}  // namespace riffle::world
