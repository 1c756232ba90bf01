#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "world/base/geometry.hpp"
#include "world/language/wording.hpp"

// Files and saves name directions in English, and `parse_direction` reads those. A player has the game's
// words.

namespace riffle::world {

WordList words_for(Direction direction);
inline std::string_view direction_name(Direction direction) { return words_for(direction).shown(); }

/// Reads what a player typed, in any case.
std::optional<Direction> read_direction(std::string_view typed);

/// As a player is shown it. A direction goes by the language's word, and so do the two exits that a layout
/// adds by itself: `back` and `onward`.
std::string_view exit_name(std::string_view name);
/// The layout's name for one of those two, if that is what was typed. Anything else stays as it is.
std::string_view exit_meant_by(std::string_view typed);

}  // namespace riffle::world
