#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

Text prompt_for(const Thing& player);
Color health_color(const Thing& player);

/// What is wrong with a player's own format, if anything is.
std::optional<std::string> fault_in_prompt(std::string_view format);
/// "%h health, %H its most, ..."
std::string prompt_codes();

}  // namespace riffle::world
