#pragma once

#include <span>

#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world::circle {

struct Word {
  std::string_view name;
  Position needs = Position::dead;
  std::string_view means;  ///< The command that it is, if that has another name.
};

/// An abbreviation stands for the first word that it begins.
std::span<const Word> vocabulary();
/// Null if there is none.
const Word* word_abbreviated_by(std::string_view typed);

}  // namespace riffle::world::circle
