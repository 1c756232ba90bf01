#pragma once

#include <string>
#include <vector>

#include "world/content/definitions/zone_def.hpp"

namespace riffle::world {

/// One of the lists of effects that a zone file has.
struct EffectList {
  enum class Owner : std::uint8_t { zone, room, maze_rooms, cells, item, monster, spell, condition, pattern };

  Owner owner = Owner::zone;
  std::string zone;
  std::string id;  ///< Of the room or the definition, or the glyph of the cells.
  const Effects* effects = nullptr;

  /// Unique within its zone: "room hall", "item wand".
  [[nodiscard]] std::string name() const;
  /// Whether many places have this one list, and each spends its `once` effects apart.
  [[nodiscard]] bool is_of_many_places() const {
    return owner == Owner::maze_rooms || owner == Owner::cells || owner == Owner::pattern;
  }
};

/// Those that are not empty.
std::vector<EffectList> effect_lists_of(const ZoneDef& zone);
/// The list of an item, monster or spell whose key is `zone:id`.
EffectList effect_list_of(EffectList::Owner owner, std::string_view key, const Effects& effects);

}  // namespace riffle::world
