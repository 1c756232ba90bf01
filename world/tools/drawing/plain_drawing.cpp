#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/json.hpp>
#include <set>

#include "world/base/canvas.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/space/maze/lattice.hpp"
#include "world/tools/drawing/drawing.hpp"

namespace riffle::world {
namespace {

std::vector<Way> ways_at(const Layout& layout, Spot spot) {
  std::vector<Way> ways;
  layout.ways_from(spot, ways);
  return ways;
}

std::vector<Spot> places_in(const Layout& layout) {
  std::vector<Spot> spots;
  for (Spot spot; spot.value < layout.spot_count(); ++spot.value) {
    if (layout.grid() == nullptr || is_open(layout.grid()->tiles[spot.value])) spots.push_back(spot);
  }
  return spots;
}

std::string target_of(const Layout& layout, const Way& way) {
  return way.to ? layout.name_of(*way.to) : way.away->written.str();
}

std::string joined_rows(const Canvas& canvas) {
  std::string text;
  for (const Text& row : canvas.rows()) text += row.chars + "\n";
  return text;
}

std::string grid_as_text(const Layout& layout, const Path& path) {
  const Grid& grid = *layout.grid();
  Canvas canvas{grid.size};
  for (Spot spot; spot.value < grid.tiles.size(); ++spot.value)
    canvas.put(grid.point_of(spot), static_cast<char>(grid.tiles[spot.value]));
  for (int y = 0; const std::string& row : layout.zone().map) canvas.write({0, y++}, row);
  for (const Spot spot : path) {
    if (const Tile tile = grid.tiles[spot.value]; tile != Tile::stairs_back && tile != Tile::stairs_on)
      canvas.put(grid.point_of(spot), 'o');
  }
  return joined_rows(canvas);
}

void draw_square_cell(Canvas& canvas, Point corner, const std::vector<Way>& ways, bool on_path) {
  const auto has = [&](Direction side) { return std::ranges::count(ways, facts(side).name, &Way::name) > 0; };
  canvas.write(corner, has(Direction::north) ? "+   +" : "+---+");
  canvas.write(corner + Point{0, 2}, has(Direction::south) ? "+   +" : "+---+");
  const std::string middle{has(Direction::west) ? ' ' : '|', has(Direction::up) ? '<' : ' ',
                           on_path ? 'o' : ' ', has(Direction::down) ? '>' : ' ',
                           has(Direction::east) ? ' ' : '|'};
  canvas.write(corner + Point{0, 1}, middle);
}

void draw_hex_cell(Canvas& canvas, Point center, const std::vector<Way>& ways, bool on_path) {
  canvas.put(center, on_path ? 'o' : '*');
  for (const Way& way : ways) {
    if (way.name == "east") canvas.write(center + Point{1, 0}, "---");
    if (way.name == "southeast") canvas.put(center + Point{1, 1}, '\\');
    if (way.name == "southwest") canvas.put(center + Point{-1, 1}, '/');
  }
}

std::string maze_as_text(const Layout& layout, const Lattice& lattice, const std::set<Spot>& marked) {
  std::string text;
  const Size size = lattice.size();
  const bool hex = lattice.shape() == Shape::hex;
  for (int z = 0; z < lattice.levels(); ++z) {
    Canvas canvas{{size.width * 4 + 3, size.height * 2 + (hex ? -1 : 1)}};
    for (Site site{0, 0, z}; site.y < size.height; ++site.y) {
      for (site.x = 0; site.x < size.width; ++site.x) {
        const Spot spot{lattice.cell_at(site)};
        (hex ? draw_hex_cell : draw_square_cell)(canvas,
                                                 {site.x * 4 + (hex ? site.y % 2 * 2 : 0), site.y * 2},
                                                 ways_at(layout, spot), marked.contains(spot));
      }
    }
    text += (lattice.shape() == Shape::cube ? fmt::format("Level z{} (< up, > down)\n", z) : "") +
            joined_rows(canvas);
  }
  return text;
}

/// With `{` doubled wherever loading it again would read markup.
std::string as_source(const Text& text) {
  return parse_markup(text.chars).chars == text.chars ? text.chars : replaced(text.chars, "{", "{{");
}

std::string_view style_of_edge(bool leaves_the_zone, bool is_on_path) {
  if (leaves_the_zone) return ", style=dashed";
  return is_on_path ? ", color=red, penwidth=2" : "";
}

}  // namespace

Path way_through(const Layout& layout) {
  const ZoneDef& zone = layout.zone();
  const auto goal = zone.goal && zone.goal->place && zone.goal->place->zone == zone.id
                        ? layout.find(zone.goal->place->spot)
                        : std::nullopt;
  std::vector<std::optional<Spot>> parents(layout.spot_count());
  Path queue{layout.entrance()};
  parents[layout.entrance().value] = layout.entrance();
  std::optional<Spot> onward;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Spot here = queue[next];
    if (!onward && layout.grid() != nullptr && layout.grid()->tiles[here.value] == Tile::stairs_on)
      onward = here;
    for (const Way& way : ways_at(layout, here)) {
      if (!onward && zone.next && way.away == &*zone.next) onward = here;
      if (!way.to || parents[way.to->value]) continue;
      parents[way.to->value] = here;
      queue.push_back(*way.to);
    }
  }
  Path path{goal && parents[goal->value] ? *goal : onward.value_or(queue.back())};
  while (path.back() != layout.entrance())
    path.push_back(parents[path.back().value].value_or(layout.entrance()));
  std::ranges::reverse(path);
  return path;
}

std::string draw_text(const Layout& layout, const Path& path) {
  if (layout.grid() != nullptr) return grid_as_text(layout, path);
  const Lattice lattice = Lattice::of(layout.zone());
  const std::set<Spot> marked{path.begin(), path.end()};
  std::string text = lattice.cell_count() > 0 ? maze_as_text(layout, lattice, marked) : "";
  for (const Spot spot : places_in(layout)) {
    std::vector<Way> ways = ways_at(layout, spot);
    const bool is_drawn = spot.value < lattice.cell_count();
    if (is_drawn) std::erase_if(ways, [](const Way& way) { return way.written == nullptr && way.to; });
    if (is_drawn && ways.empty()) continue;
    const std::string_view title = layout.room(spot)->title.chars();
    text += fmt::format("{}{}{}{}\n", marked.contains(spot) && !is_drawn ? "o " : "", layout.name_of(spot),
                        title.empty() ? "" : ": ", title);
    for (const Way& way : ways)
      text += fmt::format("  {} -> {}{}\n", way.name, target_of(layout, way),
                          way.door != nullptr ? " (" + way.door->name + ")" : "");
  }
  return text;
}

std::string draw_json(const Layout& layout) {
  std::vector<Spot> spots = places_in(layout);
  std::ranges::stable_partition(spots, [&](Spot spot) { return spot == layout.entrance(); });
  std::vector<std::string> lines;
  for (const Spot spot : spots) {
    const RoomDef* room = layout.room(spot);
    boost::json::object exits;
    for (const Way& way : ways_at(layout, spot)) exits[way.name] = target_of(layout, way);
    boost::json::object place;
    if (room != nullptr && !room->title.empty()) place["title"] = as_source(room->title);
    place["description"] = room != nullptr ? as_source(room->description) : "";
    place["exits"] = std::move(exits);
    lines.push_back(boost::json::serialize(boost::json::string{layout.name_of(spot)}) + ": " +
                    boost::json::serialize(place));
  }
  // A room to a line, since builders go on to edit it.
  return fmt::format("{{\n  {}\n}}\n", fmt::join(lines, ",\n  "));
}

std::string draw_dot(const Layout& layout, const Path& path) {
  // Graphviz reads entities in its labels.
  const auto label = [](std::string_view text) { return string_literal(replaced(text, "&", "&amp;")); };
  const std::set<Spot> marked{path.begin(), path.end()};
  std::set<std::pair<Spot, Spot>> steps;
  for (std::size_t step = 1; step < path.size(); ++step) steps.emplace(path[step - 1], path[step]);
  std::string dot = fmt::format("digraph {} {{\n  label={};\n  node [shape=box, style=rounded];\n",
                                string_literal(layout.zone().id), label(layout.zone().name));
  for (const Spot spot : places_in(layout)) {
    const RoomDef* room = layout.room(spot);
    const std::string name = layout.name_of(spot);
    const bool has_own_title = room != nullptr && !room->title.empty() && !room->id.empty();
    dot += fmt::format("  {} [label={}{}];\n", string_literal(name),
                       label(has_own_title ? room->title.text().chars : name),
                       marked.contains(spot) ? ", color=red" : "");
    for (const Way& way : ways_at(layout, spot)) {
      dot += fmt::format("  {} -> {} [label={}{}];\n", string_literal(name),
                         string_literal(target_of(layout, way)), label(way.name),
                         style_of_edge(!way.to, way.to && steps.contains({spot, *way.to})));
    }
  }
  return dot + "}\n";
}

}  // namespace riffle::world
