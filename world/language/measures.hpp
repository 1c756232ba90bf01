#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>

#include "world/base/enum_names.hpp"

namespace riffle::world {

/// What every game counts, and may name as it likes under `[words]`. `hp` is health's word in the prompt.
BOOST_DEFINE_FIXED_ENUM_CLASS(Measure, std::uint8_t, gold, health, hp, mana, moves, heft, strength,
                              hittability, armor, damage, experience, level);

/// Those that may follow a percent sign in a prompt's format.
inline constexpr std::string_view kPromptLetters = "hHmMvglxX";

/// False if the game hides it.
bool shows(Measure measure);
/// Its word, as `{@gold}` gives it in a pattern.
const std::string& word_for(Measure measure);

}  // namespace riffle::world
