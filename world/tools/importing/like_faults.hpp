#pragma once

#include <vector>

#include "world/content/documents/diagnostic.hpp"

namespace riffle::world {

/// Where more than a few diagnostics differ only in their places, numbers, directions and quoted text, the
/// first stands for all, and says how many there are. The order is kept.
std::vector<Diagnostic> with_like_faults_counted(const std::vector<Diagnostic>& diagnostics);

}  // namespace riffle::world
