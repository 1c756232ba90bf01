#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "world/content/definitions/world_defs.hpp"
#include "world/engine/boundary/edits.hpp"

// Which files of the zones folder are whose. These read the folder, and throw `std::runtime_error` if they
// cannot.

namespace riffle::server {

struct ShelvedFile {
  std::filesystem::path path;
  std::string zone;  ///< Empty for a module, which is no zone's.
  bool exists = true;

  [[nodiscard]] std::string name() const { return path.filename().string(); }
  [[nodiscard]] bool has_extension(std::string_view extension) const;
  [[nodiscard]] bool is_zones_own() const { return has_extension(".toml") || has_extension(".json"); }
};

/// In the order of their names.
std::vector<ShelvedFile> files_open_to(const world::Rights& rights, const std::filesystem::path& folder,
                                       const world::WorldDefs& defs);
/// One of those, or a script or a test that could be made beside them. No other name leads anywhere.
std::optional<ShelvedFile> file_named(std::string_view name, const world::Rights& rights,
                                      const std::filesystem::path& folder, const world::WorldDefs& defs);

}  // namespace riffle::server
