#pragma once

#include <memory>
#include <vector>

#include "world/engine/rules/consequences.hpp"

namespace riffle::world {

/// All but the narrator, in the order in which they hear each event.
std::vector<std::unique_ptr<Listener>> make_listeners(const CommandSet& commands);

}  // namespace riffle::world
