#pragma once

#include <string>
#include <vector>

#include "world/engine/boundary/rows.hpp"

namespace riffle::world {

/// A line for each table that is not the same in both, with its first row that differs.
std::vector<std::string> differences_between(const Rows& before, const Rows& after);

}  // namespace riffle::world
