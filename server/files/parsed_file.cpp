#include "server/files/parsed_file.hpp"

#include <stdexcept>
#include <utility>

#include "server/files/files.hpp"
#include "server/files/hashing.hpp"

namespace riffle::server {

ParsedFile::ParsedFile(world::ZoneSource source, world::ParsedZone parsed, Bytes bytes)
    : source_{.path = source.path, .in_packs = source.in_packs},
      size_(source.bytes.size()),
      hash_(hash_of_bytes(source.bytes)),
      parsed_(std::move(parsed)) {
  if (bytes == Bytes::kept) source_.bytes = std::move(source.bytes);
}

bool ParsedFile::was_made_from(std::string_view bytes) const {
  return bytes.size() == size_ && hash_of_bytes(bytes) == hash_;
}

world::ParsedZone ParsedFile::to_link() const {
  world::ParsedZone parsed = parsed_;
  // Linking writes to a zone that is part of another, and the game may be reading the last one that it made.
  if (parsed.zone && !parsed.zone->part_of.empty())
    parsed.zone = std::make_shared<world::ZoneDef>(*parsed.zone);
  return parsed;
}

std::optional<world::ZoneSource> ParsedFile::source() const {
  if (source_.bytes.size() == size_) return source_;
  try {
    world::ZoneSource again{path(), read_file(path(), size_), source_.in_packs};
    if (was_made_from(again.bytes)) return again;
    return std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace riffle::server
