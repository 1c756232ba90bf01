#pragma once

#include <filesystem>

#include "server/config/configure.hpp"

namespace riffle::server {

/// Runs each `.play` file at or under `path` against the nearest folder of zones. Returns the exit status.
int test_zones(const std::filesystem::path& path, const SettingSources& sources);

}  // namespace riffle::server
