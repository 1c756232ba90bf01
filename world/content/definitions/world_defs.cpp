#include "world/content/definitions/world_defs.hpp"

#include <algorithm>
#include <charconv>

#include "world/base/words.hpp"

namespace riffle::world {
namespace {

template <class Definition>
std::shared_ptr<const Definition> find_definition(const WorldDefs& defs, std::string_view key,
                                                  DefinitionsById<Definition> ZoneDef::* table) {
  const std::size_t colon = key.find(':');
  const auto zone = defs.zones.find(key.substr(0, colon));
  if (colon == std::string_view::npos || zone == defs.zones.end()) return nullptr;
  const auto& definitions = (*zone->second).*table;
  const auto found = definitions.find(key.substr(colon + 1));
  return found == definitions.end() ? nullptr : found->second;
}

template <class Visit>
auto with_definitions(const ZoneDef& zone, DefinitionKind kind, const Visit& visit) {
  switch (kind) {
    case DefinitionKind::item:
      return visit(zone.items);
    case DefinitionKind::monster:
      return visit(zone.monsters);
    case DefinitionKind::spell:
      return visit(zone.spells);
    case DefinitionKind::quest:
      return visit(zone.quests);
    case DefinitionKind::loot:
      break;
  }
  return visit(zone.loot);
}

class LootCounter {
 public:
  LootCounter(const WorldDefs& defs, std::int64_t bound) : defs_(defs), too_many_(bound + 1) {}

  std::int64_t in_table(std::string_view key) {
    const auto table = defs_.loot(key);
    if (!table) return 0;
    return counted_once(table.get(), [&] {
      std::int64_t best = 0;
      for (const LootEntry& entry : table->entries) {
        std::int64_t each = 1;
        if (entry.item) {
          each = in_item(entry.item->key);
        } else if (entry.table) {
          each = in_table(entry.table->key);
        }
        best = std::max(best, std::max<std::int64_t>(each, 1) *
                                  std::clamp<std::int64_t>(entry.count.most(), 1, too_many_));
      }
      return best * std::min(table->rolls.most(), too_many_);
    });
  }

 private:
  static constexpr int kDeepest = 50;

  std::int64_t in_item(std::string_view key) {
    const auto item = defs_.item(key);
    if (!item) return 0;
    return counted_once(item.get(), [&] {
      std::int64_t things = 1 + (item->loot ? in_table(item->loot->key) : 0);
      for (const DefinitionRef& inner : item->contains) things += in_item(inner.key);
      return things;
    });
  }

  /// One that is met again while it is being counted has too many.
  template <class Count>
  std::int64_t counted_once(const void* definition, const Count& count) {
    const auto [entry, is_new] = counts_.emplace(definition, too_many_);
    if (!is_new || depth_ == kDeepest) return entry->second;
    ++depth_;
    entry->second = std::min(count(), too_many_);
    --depth_;
    return entry->second;
  }

  const WorldDefs& defs_;
  std::int64_t too_many_;
  std::map<const void*, std::int64_t> counts_;
  int depth_ = 0;
};

/// Takes `axis` and a number below `bound` off the front of `name`.
bool take_coordinate(std::string_view& name, char axis, int bound) {
  if (!name.starts_with(axis)) return false;
  int value = -1;
  const char* end = std::from_chars(name.begin() + 1, name.end(), value).ptr;
  const bool canonical = std::string_view{name.begin() + 1, end} == std::to_string(value);
  name = {end, name.end()};
  return canonical && value >= 0 && value < bound;
}

}  // namespace

Size extent_of(const ZoneDef& zone) {
  if (zone.maze && zone.maze->shape != Shape::rooms) {
    const Size cells{zone.maze->width, zone.maze->height};
    return zone.kind == ZoneKind::grid ? Size{cells.width * 2 + 1, cells.height * 2 + 1} : cells;
  }
  std::size_t width = 0;
  for (const std::string& row : zone.map) width = std::max(width, row.size());
  return {static_cast<int>(width), static_cast<int>(zone.map.size())};
}

std::size_t cells_in(const ZoneDef& zone) {
  std::size_t cells = zone.rooms.size() + (zone.maze ? static_cast<std::size_t>(zone.maze->cells()) : 0);
  for (const std::string& row : zone.map) cells += row.size();
  return cells;
}

bool is_cell_of(const ZoneDef& zone, std::string_view name) {
  if (!name.starts_with('x')) return false;
  const Size size = extent_of(zone);
  const bool cube = zone.maze && zone.maze->shape == Shape::cube;
  return take_coordinate(name, 'x', size.width) && take_coordinate(name, 'y', size.height) &&
         (!cube || take_coordinate(name, 'z', zone.maze->levels)) && name.empty();
}

std::shared_ptr<const ZoneDef> WorldDefs::zone(std::string_view id) const {
  const auto found = zones.find(id);
  return found == zones.end() ? nullptr : found->second;
}

std::shared_ptr<const ItemDef> WorldDefs::item(std::string_view key) const {
  return find_definition(*this, key, &ZoneDef::items);
}

std::shared_ptr<const MonsterDef> WorldDefs::monster(std::string_view key) const {
  return find_definition(*this, key, &ZoneDef::monsters);
}

std::shared_ptr<const SpellDef> WorldDefs::spell(std::string_view key) const {
  return find_definition(*this, key, &ZoneDef::spells);
}

std::shared_ptr<const QuestDef> WorldDefs::quest(std::string_view key) const {
  return find_definition(*this, key, &ZoneDef::quests);
}

std::shared_ptr<const LootDef> WorldDefs::loot(std::string_view key) const {
  return find_definition(*this, key, &ZoneDef::loot);
}

bool WorldDefs::defines(DefinitionKind kind, std::string_view key) const {
  const std::size_t colon = key.find(':');
  const auto home = colon == std::string_view::npos ? nullptr : zone(key.substr(0, colon));
  return home &&
         with_definitions(*home, kind, [&](const auto& all) { return all.contains(key.substr(colon + 1)); });
}

std::vector<std::string_view> ids_in(const ZoneDef& zone, DefinitionKind kind) {
  return with_definitions(zone, kind, [](const auto& all) {
    std::vector<std::string_view> ids;
    ids.reserve(all.size());
    for (const auto& entry : all) ids.emplace_back(entry.first);
    return ids;
  });
}

std::int64_t most_things_in_loot(const WorldDefs& defs, std::string_view key, std::int64_t bound) {
  return LootCounter{defs, bound}.in_table(key);
}

std::optional<PlaceRef> WorldDefs::place(std::string_view written) const {
  const std::size_t colon = written.find(':');
  PlaceRef place{.zone = lowercase(written.substr(0, colon)), .written = std::string{written}};
  if (colon != std::string_view::npos) place.spot = written.substr(colon + 1);
  const auto home = zone(place.zone);
  if (!home || !home->has_places()) return std::nullopt;
  const bool exists =
      place.spot.empty() || place.spot == PlaceRef::kAnywhere || is_cell_of(*home, place.spot) ||
      is_daily(*home, place) || std::ranges::count(home->rooms, place.spot, &RoomDef::id) > 0 ||
      std::ranges::any_of(home->legend, [&](const auto& entry) { return entry.second.name == place.spot; });
  return exists ? std::optional{place} : std::nullopt;
}

std::vector<std::string_view> WorldDefs::zone_ids() const {
  std::vector<std::string_view> ids;
  ids.reserve(zones.size());
  for (const auto& [id, definition] : zones) ids.emplace_back(id);
  return ids;
}

}  // namespace riffle::world
