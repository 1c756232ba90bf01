#pragma once

#include <optional>
#include <string>

#include "world/content/loading/loader.hpp"

namespace riffle::server {

/// What is kept of a file in the zones folder, so that a reload need not parse it again. It never changes.
class ParsedFile {
 public:
  /// Only a recording needs the bytes.
  enum class Bytes : std::uint8_t { dropped, kept };

  ParsedFile(world::ZoneSource source, world::ParsedZone parsed, Bytes bytes);

  [[nodiscard]] const std::string& path() const { return source_.path; }
  /// Empty for a file of the game's own.
  [[nodiscard]] const std::string& pack() const { return parsed_.pack; }
  [[nodiscard]] bool was_made_from(std::string_view bytes) const;
  /// What `world::parse_zone` gave. It shares its definitions with every `WorldDefs` that was linked from it.
  [[nodiscard]] world::ParsedZone to_link() const;
  /// Bytes that were dropped are read again. Nothing if the file has changed or gone since.
  [[nodiscard]] std::optional<world::ZoneSource> source() const;

 private:
  world::ZoneSource source_;
  std::size_t size_;
  std::uint64_t hash_;
  world::ParsedZone parsed_;
};

}  // namespace riffle::server
