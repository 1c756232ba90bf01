#include "world/play/commands/unused_commands.hpp"

#include <algorithm>
#include <ranges>

namespace riffle::world {
namespace {

bool zone_has_a_wand(const ZoneDef& zone) {
  return std::ranges::any_of(zone.items, [](const auto& item) { return item.second->verb == Usage::zap; });
}

bool zone_has_a_shop(const ZoneDef& zone) {
  return std::ranges::any_of(zone.monsters,
                             [](const auto& monster) { return monster.second->shop.has_value(); });
}

bool zone_has_a_board(const ZoneDef& zone) {
  return std::ranges::any_of(zone.rooms, &RoomDef::board) ||
         std::ranges::any_of(zone.patterns, &RoomDef::board) || (zone.maze && zone.maze->room.board);
}

}  // namespace

std::set<std::string_view> unused_commands(const WorldDefs& defs) {
  std::set<std::string_view> unused;
  const auto need = [&](std::initializer_list<std::string_view> names, bool (*has_it)(const ZoneDef&)) {
    if (std::ranges::none_of(defs.zones, [&](const auto& zone) { return has_it(*zone.second); }))
      unused.insert(names);
  };
  need({"keys", "back"}, [](const ZoneDef& zone) { return zone.kind == ZoneKind::grid; });
  need({"explore"}, [](const ZoneDef& zone) { return zone.kind == ZoneKind::grid || zone.maze; });
  need({"cards", "keep", "watchers"}, [](const ZoneDef& zone) { return zone.run.has_value(); });
  need({"watch"}, [](const ZoneDef& zone) { return zone.run || zone.show; });
  need({"goal", "scores"}, [](const ZoneDef& zone) { return zone.run || zone.goal; });
  if (defs.language->removed_commands.contains("group")) unused.insert({"gtell", "split"});
  // Any other ruleset may keep the rest in tables of its own.
  if (defs.rules.ruleset != &default_ruleset()) return unused;

  need({"cast", "spells", "skills", "practice"}, [](const ZoneDef& zone) { return !zone.spells.empty(); });
  need({"class"}, [](const ZoneDef& zone) { return !zone.classes.empty(); });
  need({"quests"}, [](const ZoneDef& zone) { return !zone.quests.empty(); });
  need({"zap"}, zone_has_a_wand);
  need({"list", "buy", "sell", "value"}, zone_has_a_shop);
  need({"board", "post"}, zone_has_a_board);
  return unused;
}

}  // namespace riffle::world
