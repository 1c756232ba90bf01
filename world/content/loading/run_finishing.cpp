#include "world/content/loading/run_finishing.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"

namespace riffle::world {
namespace {

void add_terrain_to_legend(Reading& reading, ZoneDef& zone) {
  for (const TerrainDef& terrain : zone.terrain) {
    const LegendDef mark{.name = terrain.id,
                         .effects = terrain.effects,
                         .terrain = std::make_shared<const TerrainDef>(terrain),
                         .source = terrain.source};
    if (zone.kind != ZoneKind::grid) reading.findings.error(terrain.source, R"(terrain needs kind = "grid")");
    if (!zone.legend.emplace(terrain.glyph, mark).second)
      reading.findings.error(terrain.source,
                             fmt::format("the glyph \"{}\" has a meaning already", terrain.glyph));
  }
}

void check_vault(Reading& reading, const ZoneDef& zone, const VaultDef& vault) {
  if (!zone.maze || zone.maze->vaults == 0)
    reading.findings.warning(vault.source, R"(no vault is dealt unless the maze has "vaults")");
  for (const std::string& row : vault.map) {
    const auto unknown = std::ranges::find_if(row, [&](char glyph) {
      return std::string_view{" -|.+"}.find(glyph) == std::string_view::npos && !zone.legend.contains(glyph);
    });
    if (unknown == row.end()) continue;
    const bool is_visible = *unknown > ' ' && *unknown <= '~';
    return reading.findings.error(
        vault.source, is_visible ? fmt::format("the glyph \"{}\" has no entry in the legend", *unknown)
                                 : "a vault takes only visible ASCII characters");
  }
}

void finish_run(Reading& reading, const Node& root, ZoneDef& zone) {
  RunDef& run = *zone.run;
  const bool is_a_maze = zone.kind == ZoneKind::grid && zone.maze;
  if (!is_a_maze || zone.maze->cells() < 2 || zone.maze->cells() > RunDef::kMostCells)
    reading.findings.error(run.source,
                           fmt::format("a run needs a grid maze of 2 to {} cells", RunDef::kMostCells));
  for (const std::string_view key :
       {"back", "next", "goal", "part_of", "private", "death", "show", "reset"}) {
    if (const Node* clash = root.find(key))
      reading.findings.error(clash->key_at, fmt::format("a run has no {}", in_quotes(key)));
  }
  std::ranges::stable_sort(run.titles, {}, &TitleDef::score);
  zone.is_private = true;
  // Its stairs lead to no fixed spot, so no path or monster takes them.
  zone.next = PlaceRef{zone.id, PlaceRef::kAnywhere, zone.id, run.source};
}

}  // namespace

void finish_dungeon(Reading& reading, const Node& root, ZoneDef& zone) {
  add_terrain_to_legend(reading, zone);
  for (const VaultDef& vault : zone.vaults) check_vault(reading, zone, vault);
  if (zone.maze && zone.maze->chambers < 2 && (zone.maze->vaults > 0 || zone.maze->prune))
    reading.findings.error(zone.maze->source, R"("vaults" and "prune" need at least two "chambers")");
  if (zone.run) finish_run(reading, root, zone);
}

}  // namespace riffle::world
