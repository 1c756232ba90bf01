#pragma once

#include <filesystem>
#include <vector>

#include "world/content/documents/diagnostic.hpp"

// Files in a zones folder that look as if they were meant to be read, and are not.

namespace riffle::server {

/// Whether it is named as a file manager names a copy, such as "mill - Copy.toml", and lies beside its
/// original.
bool is_stray_copy(const std::filesystem::path& file);

/// A warning for each, with the cause.
std::vector<world::Diagnostic> passed_over_in(const std::filesystem::path& folder);

}  // namespace riffle::server
