#pragma once

#include <memory>
#include <string>
#include <vector>

#include "world/zones/atlas.hpp"

namespace riffle::world {

struct ZoneSource {
  std::string path;   ///< Its last part, `ID.toml` or `ID.json`, gives the zone's id and format.
  std::string bytes;  ///< As they are on disk.
};

struct ZoneLimits {
  std::size_t file_bytes = std::size_t{16} << 20U;
  std::size_t cells = 1'000'000;
};

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
  Severity severity = Severity::error;
  std::string file;
  SourcePosition position;
  std::string message;
};

/// `file:line:column: error: message`
std::string to_string(const Diagnostic& diagnostic);

struct LoadedZones {
  std::shared_ptr<const Atlas> atlas;  ///< Fit to play only if `ok()`.
  std::vector<Diagnostic> diagnostics;
  [[nodiscard]] bool ok() const;
};

/// Parses the files and checks the references between them. It reports every mistake, not just the first.
LoadedZones load_zones(const std::vector<ZoneSource>& sources, const ZoneLimits& limits = {});

}  // namespace riffle::world
