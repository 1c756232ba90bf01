#include "world/engine/rules/homes.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {

PlaceRef start_of(const World& world) {
  if (auto place = world.defs->place(world.settings.start)) return *std::move(place);
  if (auto place = world.defs->rules.ruleset->format.start_in(*world.defs)) return *std::move(place);
  const ZoneDef* best = nullptr;
  const auto rank = [&](const ZoneDef& zone) {
    const bool is_games_own = world.defs->pack_of(zone.id) == nullptr;
    return std::tuple{!zone.closed,
                      is_games_own,
                      !zone.is_private,
                      zone.is_for_players(),
                      zone.kind == ZoneKind::rooms,
                      !zone.maze,
                      zone.part_of.empty()};
  };
  for (const auto& [id, zone] : world.defs->zones) {
    if (zone->has_places() && (best == nullptr || rank(*zone) > rank(*best))) best = zone.get();
  }
  return {.zone = best != nullptr ? best->id : ""};
}

PlaceRef home_of(const World& world) {
  if (auto place = world.defs->place(world.settings.home)) return *std::move(place);
  PlaceRef home = start_of(world);
  for (std::size_t hops = 0; hops < world.defs->zones.size(); ++hops) {
    const auto zone = world.defs->zone(home.zone);
    if (!zone->is_private || !zone->back) break;
    home = *zone->back;
  }
  return home;
}

}  // namespace riffle::world
