#include "world/content/loading/finishing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "world/base/words.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/content/definitions/effect_lists.hpp"
#include "world/content/loading/keys.hpp"
#include "world/content/loading/run_finishing.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

constexpr std::string_view kDrawnTiles = " -|.+#<>";

void check_maze(Reading& reading, const Node& node, const ZoneLimits& limits, ZoneDef& zone) {
  MazeDef& maze = *zone.maze;
  const auto refuse = [&](std::string_view key, std::string why) {
    const Node* cause = node.find(key);
    reading.findings.error(cause != nullptr ? cause->at : node.at, std::move(why));
  };
  require_keys(reading, node, {"shape"});
  if (maze.shape != Shape::rooms) require_keys(reading, node, {"size"});
  if (maze.shape == Shape::rooms && zone.rooms.empty())
    refuse("shape", R"(a "rooms" maze needs written rooms)");
  if (maze.shape != Shape::cube && maze.levels > 1) refuse("size", "only a cube has a third size");
  if (zone.kind == ZoneKind::grid && maze.shape != Shape::square)
    refuse("shape", R"(a maze on a grid must be "square")");
  if (zone.kind == ZoneKind::rooms && maze.chambers > 0) refuse("chambers", R"(chambers need kind = "grid")");
  if (!zone.map.empty()) refuse("shape", "a zone has a maze or a map, not both");
  if (static_cast<double>(maze.width) * maze.height * maze.levels > static_cast<double>(limits.cells)) {
    refuse("size", fmt::format("this maze is over the limit of {} cells in a zone (limits.zone_cells)",
                               limits.cells));
    maze.width = maze.height = maze.levels = 1;
  }
  maze.room.dark = !zone.lit;
  maze.room.peaceful = zone.peaceful;
  if (maze.room.title.empty()) maze.room.title = zone.name;
}

void check_map(Reading& reading, const Node& node, const ZoneLimits& limits, ZoneDef& zone) {
  const Size size = extent_of(zone);
  if (static_cast<std::size_t>(size.width) * zone.map.size() > limits.cells) {
    reading.findings.error(
        node.at,
        fmt::format("this map is over the limit of {} cells in a zone (limits.zone_cells)", limits.cells));
    zone.map = {"."};
  }
  // In TOML the rows follow the line of the opening quotes. In JSON they are all on that line.
  const bool row_by_row = !lowercase(zone.file).ends_with(".json");
  bool has_open_tile = false;
  std::string reported;
  for (std::uint32_t y = 0; y < zone.map.size(); ++y) {
    for (std::uint32_t x = 0; x < zone.map[y].size(); ++x) {
      const char raw = zone.map[y][x];
      has_open_tile |= raw != ' ' && raw != '-' && raw != '|';
      if (kDrawnTiles.find(raw) != std::string_view::npos || zone.legend.contains(raw)) continue;
      const bool ascii = raw > ' ' && raw <= '~';
      const char glyph = ascii ? raw : '\0';
      if (reported.find(glyph) != std::string::npos) continue;
      reported += glyph;
      reading.findings.error(row_by_row ? SourcePosition{node.at.line + 1 + y, x + 1} : node.at,
                             ascii ? fmt::format("the glyph \"{}\" has no entry in the legend", glyph)
                                   : "a map takes only visible ASCII characters");
    }
  }
  if (!has_open_tile) reading.findings.error(node.at, "this map has no tile to stand on");
}

/// Turns each of the legend's spawns into one for every cell that shows its glyph.
void spread_legend_spawns(ZoneDef& zone) {
  std::vector<SpawnDef> spawns;
  spawns.reserve(zone.spawns.size());
  for (SpawnDef& spawn : zone.spawns) {
    if (spawn.id.empty()) {
      spawns.push_back(std::move(spawn));
      continue;
    }
    if (!zone.vaults.empty()) {
      SpawnDef& in_vaults = spawns.emplace_back(spawn);
      in_vaults.glyph = spawn.id.front();
      in_vaults.count = 0;
      for (const VaultDef& vault : zone.vaults) {
        for (const std::string& row : vault.map)
          in_vaults.count += static_cast<int>(std::ranges::count(row, in_vaults.glyph));
      }
    }
    for (std::size_t y = 0; y < zone.map.size(); ++y) {
      for (auto x = zone.map[y].find(spawn.id); x != std::string::npos;
           x = zone.map[y].find(spawn.id, x + 1)) {
        const std::string cell = fmt::format("x{}y{}", x, y);
        spawns.emplace_back(spawn).at = PlaceRef{zone.id, cell, cell, spawn.source};
      }
    }
  }
  zone.spawns = std::move(spawns);
}

void add_teleporters(Reading& reading, ZoneDef& zone) {
  const SourcePosition source = zone.maze->source;
  const DefinitionRef reference{zone.id + ":teleporter", source};
  if (!zone.items.contains("teleporter")) {
    ItemDef item;
    static_cast<Appearance&>(item) = {
        .key = reference.key,
        .name = std::string{kTeleporterName},
        .keywords = {"teleporter"},
        .glyph = '^',
        .color = Color::bright_magenta,
        .effects = {{.on = EffectEvent::entered,
                     .message = std::string{kTeleporterMessage},
                     .others = std::string{kTeleporterMessageToOthers},
                     .outcomes = {outcome::Teleport{
                         {zone.id, PlaceRef::kAnywhere, PlaceRef::kAnywhere, source}}}}},
        .source = source};
    item.fixed = true;
    zone.items.emplace("teleporter", std::make_shared<const ItemDef>(std::move(item)));
  }
  reading.parsed.mentions.push_back({DefinitionKind::item, reference});
  zone.spawns.push_back(
      {.item = reference, .count = zone.maze->teleporters, .where = Placement::nook, .source = source});
}

void name_spawns(Reading& reading, const ZoneLimits& limits, ZoneDef& zone) {
  std::map<std::string, int> seen;
  std::size_t total = 0;
  for (SpawnDef& spawn : zone.spawns) {
    std::string what = "gold";
    if (spawn.item) what = "i " + spawn.item->key;
    if (spawn.monster) what = "m " + spawn.monster->key;
    const std::string id = fmt::format("{} {} {}", zone.id, what, spawn.at ? spawn.at->spot : "");
    spawn.id = fmt::format("{} {}", id, ++seen[id]);
    const bool was_within = total <= limits.cells;
    total += static_cast<std::size_t>(spawn.count);
    if (was_within && total > limits.cells) {
      reading.findings.error(
          spawn.source, fmt::format("a zone may spawn at most {} things (limits.zone_cells)", limits.cells));
    }
  }
}

void set_patterns_apart(Reading& reading, ZoneDef& zone) {
  if (std::ranges::none_of(zone.rooms, &RoomDef::is_pattern)) return;
  for (RoomDef& room : std::exchange(zone.rooms, {}))
    (room.is_pattern ? zone.patterns : zone.rooms).push_back(std::move(room));

  for (const RoomDef& pattern : zone.patterns) {
    const auto refuse = [&](std::string_view why) {
      reading.findings.error(pattern.source, fmt::format("the pattern {} {}", in_quotes(pattern.id), why));
    };
    if (pattern.id.view().find_first_of(std::string{kBeforeRoomKey, ':'}) != std::string::npos)
      refuse("cannot have / or : in its id");
    if (zone.maze && is_cell_of(zone, pattern.id)) refuse("has the id of a room of the maze");
    if (pattern.gate) refuse("cannot be a gate");
  }
  for (const RoomDef& room : zone.rooms) {
    if (const RoomDef* pattern = zone.pattern_of(room.id))
      reading.findings.error(room.source, fmt::format("the id {} is kept for a room made from the pattern {}",
                                                      in_quotes(room.id), in_quotes(pattern->id)));
  }
}

void check_rooms(Reading& reading, const Node& rooms, const ZoneDef& zone,
                 std::vector<RoomDef>& rooms_to_check) {
  std::map<std::string_view, const Node*> written;
  for (const Node& room : rooms.children) written[room.key] = &room;
  const bool generated = zone.maze && zone.maze->shape != Shape::rooms;
  for (RoomDef& room : rooms_to_check) {
    const Node& node = *written.at(room.id);
    if (node.find("dark") == nullptr) room.dark = !zone.lit;
    if (node.find("peaceful") == nullptr) room.peaceful = zone.peaceful;
    const bool cell_like = room.id.size() > 3 && room.id.view().starts_with('x') &&
                           room.id.view().find_first_not_of("xyz0123456789") == std::string::npos;
    if (generated && cell_like && !is_cell_of(zone, room.id)) {
      reading.findings.error(room.source,
                             fmt::format("the room {} lies outside the maze", in_quotes(room.id)));
    }
    std::set<std::string> names;
    for (const ExitDef& exit : room.exits) {
      if (names.insert(lowercase(exit.name)).second) continue;
      reading.findings.error(exit.source, fmt::format("the exit {} is given twice", in_quotes(exit.name)));
    }
  }
}

void check_effect_ids(Reading& reading, const ZoneDef& zone) {
  std::set<std::string_view> ids;
  for (const EffectList& list : effect_lists_of(zone)) {
    std::set<int> positions;
    for (const EffectDef& effect : *list.effects) {
      if (!effect.id.empty() && !ids.insert(effect.id).second)
        reading.findings.error(
            effect.source, fmt::format("another effect of this zone has the id {}", in_quotes(effect.id)));
      if (effect.formerly && !positions.insert(*effect.formerly).second)
        reading.findings.error(
            effect.source,
            fmt::format("another effect of this list was formerly number {}", *effect.formerly));
    }
  }
}

bool defines_anything(const ZoneDef& zone) {
  return zone.rules || zone.words ||
         zone.items.size() + zone.monsters.size() + zone.spells.size() + zone.quests.size() +
                 zone.loot.size() + zone.classes.size() + zone.conditions.size() + zone.socials.size() >
             0;
}

void mirror_doors(ZoneDef& zone) {
  std::map<std::string_view, RoomDef*> rooms;
  for (RoomDef& room : zone.rooms) rooms[room.id] = &room;
  for (const RoomDef& room : zone.rooms) {
    for (const ExitDef& exit : room.exits) {
      const auto beyond = exit.door && exit.to.zone == zone.id ? rooms.find(exit.to.spot) : rooms.end();
      if (beyond == rooms.end() || beyond->second == &room) continue;
      const auto side = parse_direction(exit.name);
      ExitDef* back = nullptr;
      for (ExitDef& other : beyond->second->exits) {
        if (other.to.zone != zone.id || other.to.spot != room.id) continue;
        const bool facing =
            other.name == (side ? facts(facts(*side).opposite).name : std::string_view{exit.name});
        if (back == nullptr || facing) back = &other;
      }
      if (back != nullptr && !back->door) back->door = exit.door;
    }
  }
}

}  // namespace

void finish_zone(Reading& reading, const Node& root, const ZoneLimits& limits, ZoneDef& zone) {
  if (zone.name.empty()) zone.name = capitalized(zone.id);
  set_patterns_apart(reading, zone);
  const Node* map = root.find("map");
  const Node* rooms = root.find("rooms");
  if (root.find("kind") == nullptr && map != nullptr) zone.kind = ZoneKind::grid;
  const bool grid = zone.kind == ZoneKind::grid;
  if (root.find("clock") == nullptr && grid && !zone.show) zone.clock = Clock::turns;

  if (grid && map == nullptr && !zone.maze)
    reading.findings.error(root.at, R"(a grid needs a "map" or a "maze")");
  if (grid && rooms != nullptr)
    reading.findings.error(rooms->key_at, "a grid has no rooms; name its cells in the legend");
  if (!grid && map != nullptr) reading.findings.error(map->key_at, R"(a map needs kind = "grid")");
  if (zone.rooms.size() > limits.cells) {
    reading.findings.error(
        root.at, fmt::format("these rooms are over the limit of {} cells in a zone (limits.zone_cells)",
                             limits.cells));
  }
  if (!grid && !zone.has_level() && !defines_anything(zone) && root.find("name") == nullptr &&
      root.find("packs") == nullptr && root.find("stats") == nullptr && reading.findings.errors() == 0) {
    reading.findings.error(root.at, R"(this zone is empty; it needs "rooms", a "maze" or a "map")");
  }
  if (!zone.has_places() && !zone.spawns.empty())
    reading.findings.error(zone.spawns.front().source, "this zone has no place to spawn in");
  if (zone.show &&
      (!grid || zone.is_private || zone.clock != Clock::realtime || !zone.goal || !zone.goal->place)) {
    reading.findings.error(root.find("show")->key_at,
                           R"(a show is a shared "realtime" grid with a goal of kind "reach")");
  }

  if (zone.maze) check_maze(reading, *root.find("maze"), limits, zone);
  finish_dungeon(reading, root, zone);
  if (map != nullptr && !zone.maze) check_map(reading, *map, limits, zone);
  if (rooms != nullptr) {
    check_rooms(reading, *rooms, zone, zone.rooms);
    check_rooms(reading, *rooms, zone, zone.patterns);
  }
  check_effect_ids(reading, zone);
  for (const Ruleset* ruleset : all_rulesets()) ruleset->format.finish_zone(zone);
  if (zone.mirrors_doors) mirror_doors(zone);
  spread_legend_spawns(zone);
  if (zone.maze && zone.maze->teleporters > 0) add_teleporters(reading, zone);
  name_spawns(reading, limits, zone);
}

}  // namespace riffle::world
