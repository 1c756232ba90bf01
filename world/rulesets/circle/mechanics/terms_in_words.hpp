#pragma once

#include <string>
#include <string_view>

#include "world/language/measures.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/content/terms.hpp"

// These rules' terms as a player reads them. Files and triggers have them in English, from `enum_name`.

namespace riffle::world::circle {

std::string position_name(Position position);
std::string item_type_name(ItemType type);
std::string item_flag_name(ItemFlag flag);
std::string affect_name(Affect affect);
/// For "good", "neutral" or "evil". Any other word, such as a class's id, stays as it is.
std::string alignment_name(std::string_view alignment);

/// The narration of a hit of that kind.
Wording narration_of(Attack attack);

/// `words`, or nothing if the game hides the measure that they tell of.
inline std::string if_shown(Measure measure, std::string words) {
  if (!shows(measure)) words.clear();
  return words;
}

}  // namespace riffle::world::circle
