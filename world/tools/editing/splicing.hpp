#pragma once

#include <string>
#include <vector>

#include "world/engine/boundary/edits.hpp"

namespace riffle::world {

/// Changes a TOML file that has no mistake, and leaves every other byte as it is. What is added is written in
/// the manner of what stands around it. To remove what is not there does nothing.
std::string spliced(std::string toml, const std::vector<Splice>& splices);

}  // namespace riffle::world
