#pragma once

#include <algorithm>
#include <span>

#include "world/base/embedded_file.hpp"
#include "world/content/documents/document.hpp"

namespace riffle::world::circle_import {

/// The `.toml` and `.trg` files of this folder. The build writes this function: see cmake/embed_files.cmake.
std::span<const EmbeddedFile> data_files();

/// Empty if there is none.
inline std::string_view data_file(std::string_view name) {
  const auto found = std::ranges::find(data_files(), name, &EmbeddedFile::name);
  return found == data_files().end() ? "" : found->bytes;
}

/// One of the `.toml` files, parsed.
inline Node data_table(const std::string& name) {
  std::vector<Diagnostic> mistakes;
  Findings findings{name, mistakes};
  return parse_toml(std::string{data_file(name)}, findings).value();
}

}  // namespace riffle::world::circle_import
