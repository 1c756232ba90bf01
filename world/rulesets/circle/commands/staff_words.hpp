#pragma once

#include <span>
#include <string_view>

namespace riffle::world::circle {

/// The words of tbaMUD's immortals that have a counterpart, in the order in which it tries an abbreviation.
std::span<const std::string_view> staff_words();

}  // namespace riffle::world::circle
