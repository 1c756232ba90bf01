#pragma once

#include <string_view>
#include <vector>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// The `[[help]]` that has this word, or with `allows_prefix` one that begins so. Null if `role` has none.
const HelpTopic* own_topic(const World& world, std::string_view word, Role role, bool allows_prefix);
std::vector<Text> lines_of_topic(std::string_view markup);

}  // namespace riffle::world
