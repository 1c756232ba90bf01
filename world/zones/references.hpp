#pragma once

#include <string>

#include "world/documents/diagnostic.hpp"

namespace riffle::world {

enum class DefinitionKind : std::uint8_t { item, monster, spell };

/// Names a monster, item or spell. A file writes `id` or `zone:id`; `key` is always `zone:id`.
struct DefinitionRef {
  std::string key;
  SourcePosition source;
};

/// Names a place. A file writes `room`, `zone`, `zone:room`, `zone:*` or `*`; the loader fills in the zone.
/// A cell of a grid is named like a maze room, `x3y4`, or by the `name` in its legend entry.
struct PlaceRef {
  static constexpr const char* kAnywhere = "*";
  std::string zone;
  std::string spot;     ///< Empty for the zone's entrance.
  std::string written;  ///< As the builder wrote it.
  SourcePosition source;
};

}  // namespace riffle::world
