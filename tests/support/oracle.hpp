#pragma once

#include "tests/support/scenario.hpp"

namespace riffle::test {

/// Deals an adventure as a new player would get it, and looks at all of it. Returns why its goal cannot be
/// met on foot, or nothing if it can. It trusts no luck: no way leads through a teleporter, and every gift is
/// the least.
std::string obstacle_to_goal(const std::shared_ptr<const world::WorldDefs>& defs,
                             const std::string& adventure, world::Seed seed);

}  // namespace riffle::test
