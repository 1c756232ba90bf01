#pragma once

#include <array>
#include <string>
#include <string_view>

#include "world/base/enum_names.hpp"
#include "world/base/small_string.hpp"
#include "world/content/documents/diagnostic.hpp"

namespace riffle::world {

enum class DefinitionKind : std::uint8_t { item, monster, spell, quest, loot };

constexpr auto spellings_of(DefinitionKind) {
  return std::to_array<std::string_view>({"item", "monster", "spell", "quest", "loot table"});
}

/// Names a monster, item, spell, quest or loot table. A file writes `id` or `zone:id`; `key` is always
/// `zone:id`.
struct DefinitionRef {
  SmallString key;
  SourcePosition source;
};

/// Names a place. A file writes `room`, `zone`, `zone:room`, `zone:*` or `*`; the loader fills in the zone.
/// A cell of a grid is named like a maze room, `x3y4`, or by the `name` in its legend entry.
struct PlaceRef {
  static constexpr const char* kAnywhere = "*";
  static constexpr const char* kDaily = "daily";  ///< The day's deal of a run.
  SmallString zone;
  SmallString spot;     ///< Empty for the zone's entrance.
  SmallString written;  ///< As the builder wrote it.
  SourcePosition source;
};

}  // namespace riffle::world
