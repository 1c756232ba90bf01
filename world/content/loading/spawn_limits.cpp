#include "world/content/loading/spawn_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include "world/content/definitions/world_defs.hpp"

namespace riffle::world {
namespace {

/// A monster thinks, and looks at all that is around it, so it takes the room of this many items.
constexpr std::size_t kItemsForAMonster = 10;

std::size_t things_in(const WorldDefs& defs, const std::optional<DefinitionRef>& loot) {
  return loot ? static_cast<std::size_t>(most_things_in_loot(defs, loot->key, kMostLoot)) : 0;
}

std::size_t things_in(const WorldDefs& defs, std::span<const DefinitionRef> items) {
  std::size_t things = items.size();
  for (const DefinitionRef& name : items) {
    if (const auto item = defs.item(name.key))
      things += things_in(defs, item->contains) + things_in(defs, item->loot);
  }
  return things;
}

/// One of them, with all that comes in it.
std::size_t things_made_by(const WorldDefs& defs, const SpawnDef& spawn) {
  std::size_t things = 1;
  for (const auto* items : {&spawn.carries, &spawn.wears, &spawn.contains}) things += things_in(defs, *items);
  if (const auto item = spawn.item ? defs.item(spawn.item->key) : nullptr)
    things += things_in(defs, item->contains) + things_in(defs, item->loot);
  if (const auto monster = spawn.monster ? defs.monster(spawn.monster->key) : nullptr)
    things +=
        things_in(defs, monster->carries) + things_in(defs, monster->wears) + things_in(defs, monster->loot);
  return things;
}

/// Rooms, or the cells that one can stand on. A maze on a grid has at least a passage between each two cells.
std::size_t places_in(const ZoneDef& zone) {
  if (zone.maze && zone.kind == ZoneKind::grid) return 2 * static_cast<std::size_t>(zone.maze->cells()) - 1;
  if (zone.maze && zone.maze->shape != Shape::rooms) return static_cast<std::size_t>(zone.maze->cells());
  std::size_t places = zone.rooms.size();
  for (const std::string& row : zone.map) {
    places += static_cast<std::size_t>(
        std::ranges::count_if(row, [](char glyph) { return glyph != ' ' && glyph != '-' && glyph != '|'; }));
  }
  return places;
}

/// The room that spawns take in each place: in those that they name, and on average in the others.
class Crowding {
 public:
  explicit Crowding(const ZoneDef& zone) : places_(std::max<std::size_t>(places_in(zone), 1)) {
    gates_ = static_cast<std::size_t>(std::ranges::count(zone.rooms, true, &RoomDef::gate));
    for (const auto& [glyph, mark] : zone.legend) {
      for (const std::string& row : zone.map)
        gates_ += mark.gate ? static_cast<std::size_t>(std::ranges::count(row, glyph)) : 0;
    }
  }

  void add(const SpawnDef& spawn) {
    const std::size_t room = static_cast<std::size_t>(spawn.count) * (spawn.monster ? kItemsForAMonster : 1);
    if (spawn.at && spawn.at->spot != PlaceRef::kAnywhere) {
      most_at_one_ = std::max(most_at_one_, at_[spawn.at->spot] += room);
    } else if (spawn.where == Placement::gate && gates_ > 0) {
      at_gates_ += room;
    } else if (spawn.where == Placement::far) {
      far_ += room;
    } else if (spawn.where != Placement::nook) {
      anywhere_ += room;
    }
  }

  [[nodiscard]] std::size_t in_the_fullest_place() const {
    const auto shared_among = [](std::size_t room, std::size_t places) {
      return (room + places - 1) / places;
    };
    const std::size_t far_places = places_ - places_ * 2 / 3;
    return shared_among(anywhere_, places_) +
           std::max({most_at_one_, shared_among(far_, far_places),
                     shared_among(at_gates_, std::max<std::size_t>(gates_, 1))});
  }

 private:
  std::size_t places_;
  std::size_t gates_ = 0;
  std::map<std::string, std::size_t> at_;
  std::size_t most_at_one_ = 0;
  std::size_t at_gates_ = 0;
  std::size_t far_ = 0;
  std::size_t anywhere_ = 0;
};

}  // namespace

std::size_t things_spawned_by(const WorldDefs& defs, const ZoneDef& zone) {
  std::size_t things = 0;
  for (const SpawnDef& spawn : zone.spawns)
    things += static_cast<std::size_t>(spawn.count) * things_made_by(defs, spawn);
  return things;
}

std::optional<Diagnostic> check_spawn_limits(const WorldDefs& defs, const ZoneDef& zone,
                                             const ZoneLimits& limits) {
  const std::size_t cells = zone.kind == ZoneKind::grid ? places_in(zone) : 0;
  Crowding crowding{zone};
  std::size_t things = 0;
  std::size_t monsters = 0;
  for (const SpawnDef& spawn : zone.spawns) {
    things += static_cast<std::size_t>(spawn.count) * things_made_by(defs, spawn);
    monsters += spawn.monster ? static_cast<std::size_t>(spawn.count) : 0;
    crowding.add(spawn);

    std::string excess;
    if (things > limits.spawns_in_zone) {
      excess = fmt::format(
          "this brings the zone's spawns to {} things, with what they hold, and the limit is {} "
          "(limits.spawns_in_zone)",
          things, limits.spawns_in_zone);
    } else if (crowding.in_the_fullest_place() > limits.spawns_in_place) {
      excess = fmt::format(
          "this spawns more than one place may have: the limit is {} items, and a monster counts as "
          "{} (limits.spawns_in_place)",
          limits.spawns_in_place, kItemsForAMonster);
    } else if (zone.kind == ZoneKind::grid && monsters > cells) {
      excess = fmt::format(
          "this brings the zone's monsters to {}, and the limit on a grid is one for each of its "
          "{} open cells",
          monsters, cells);
    }
    if (!excess.empty()) return Diagnostic{Severity::error, zone.file, spawn.source, excess};
  }
  return std::nullopt;
}

}  // namespace riffle::world
