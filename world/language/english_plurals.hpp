#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace riffle::world {

/// "a potion of healing" makes "potions of healing". It gives nothing for a name that does not begin with "a"
/// or "an", or whose plural cannot be told from its spelling.
std::optional<std::string> english_plural_of(std::string_view name);

}  // namespace riffle::world
