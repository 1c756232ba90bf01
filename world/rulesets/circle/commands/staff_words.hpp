#pragma once

#include <span>
#include <string_view>

namespace riffle::world::circle {

/// The words of tbaMUD's immortals whose abbreviations come before socials, in tbaMUD's order.
std::span<const std::string_view> staff_words();

}  // namespace riffle::world::circle
