#include "world/engine/rules/homes.hpp"

#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

PlaceRef start_in(const WorldDefs& defs, const GameSettings& settings) {
  if (auto place = defs.place(settings.start)) return *std::move(place);
  if (auto place = defs.rules.ruleset->format.start_in(defs)) return *std::move(place);
  const ZoneDef* best = nullptr;
  const auto rank = [&](const ZoneDef& zone) {
    const bool is_games_own = defs.pack_of(zone.id) == nullptr;
    return std::tuple{!zone.closed,
                      is_games_own,
                      !zone.is_private,
                      zone.is_for_players(),
                      zone.kind == ZoneKind::rooms,
                      !zone.maze,
                      zone.part_of.empty()};
  };
  for (const auto& [id, zone] : defs.zones) {
    if (zone->has_places() && (best == nullptr || rank(*zone) > rank(*best))) best = zone.get();
  }
  return {.zone = best != nullptr ? best->id : ""};
}

}  // namespace

PlaceRef start_of(const World& world) { return start_in(*world.defs, world.settings); }

PlaceRef home_of(const World& world) { return home_of(*world.defs, world.settings); }

PlaceRef home_of(const WorldDefs& defs, const GameSettings& settings) {
  if (auto place = defs.place(settings.home)) return *std::move(place);
  PlaceRef home = start_in(defs, settings);
  for (std::size_t hops = 0; hops < defs.zones.size(); ++hops) {
    const auto zone = defs.zone(home.zone);
    if (!zone || !zone->is_private || !zone->back) break;
    home = *zone->back;
  }
  return home;
}

}  // namespace riffle::world
