#include "world/content/definitions/effect_lists.hpp"

#include <fmt/format.h>

namespace riffle::world {

std::string EffectList::name() const {
  constexpr std::array kOwners{"zone",    "room",  "maze",      "cells",  "item",
                               "monster", "spell", "condition", "pattern"};
  return fmt::format("{} {}", kOwners.at(static_cast<std::size_t>(owner)), id);
}

std::vector<EffectList> effect_lists_of(const ZoneDef& zone) {
  using Owner = EffectList::Owner;
  std::vector<EffectList> lists;
  const auto add = [&](Owner owner, std::string_view id, const Effects& effects) {
    if (!effects.empty()) lists.push_back({owner, zone.id, std::string{id}, &effects});
  };
  add(Owner::zone, {}, zone.effects);
  if (zone.maze) add(Owner::maze_rooms, {}, zone.maze->room.effects);
  for (const RoomDef& room : zone.rooms) add(Owner::room, room.id, room.effects);
  for (const RoomDef& pattern : zone.patterns) add(Owner::pattern, pattern.id, pattern.effects);
  for (const auto& [glyph, mark] : zone.legend) add(Owner::cells, {&glyph, 1}, mark.effects);
  for (const auto& [id, item] : zone.items) add(Owner::item, id, item->effects);
  for (const auto& [id, monster] : zone.monsters) add(Owner::monster, id, monster->effects);
  for (const auto& [id, spell] : zone.spells) add(Owner::spell, id, spell->effects);
  return lists;
}

EffectList effect_list_of(EffectList::Owner owner, std::string_view key, const Effects& effects) {
  const std::size_t colon = key.find(':');
  return {owner, std::string{key.substr(0, colon)}, std::string{key.substr(colon + 1)}, &effects};
}

}  // namespace riffle::world
