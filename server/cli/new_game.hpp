#pragma once

#include <filesystem>
#include <span>

#include "world/base/embedded_file.hpp"

namespace riffle::server {

/// The files of server/cli/starter. The build writes this function: see cmake/embed_files.cmake.
std::span<const world::EmbeddedFile> starter_files();

/// Writes a small game that is named after the folder, and returns the exit status. If one of its files is
/// there already, this throws `std::runtime_error` before it writes anything.
int make_new_game(const std::filesystem::path& folder);

}  // namespace riffle::server
