#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

std::uint64_t hash_state(const World& world);
/// A line for each invariant that does not hold.
std::vector<std::string> audit_state(const World& world);

}  // namespace riffle::world
