#pragma once

#include <algorithm>
#include <span>

#include "world/base/embedded_file.hpp"

namespace riffle::world::circle_import {

/// The `.toml` and `.trg` files of this folder. The build writes this function: see cmake/embed_files.cmake.
std::span<const EmbeddedFile> data_files();

/// Empty if there is none.
inline std::string_view data_file(std::string_view name) {
  const auto found = std::ranges::find(data_files(), name, &EmbeddedFile::name);
  return found == data_files().end() ? "" : found->bytes;
}

}  // namespace riffle::world::circle_import
