#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/space/maze/lattice.hpp"
#include "world/tools/drawing/drawing.hpp"

namespace riffle::world {
namespace {

std::string xml_text(std::string_view text) {
  std::string safe = replaced(replaced(replaced(printable(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
  for (const char* not_xml : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) safe = replaced(safe, not_xml, "?");
  return safe;
}

class Sheet {
 public:
  explicit Sheet(const Layout& layout) : layout_(layout) {}

  void add(const std::string& element) { body_ += element + "\n"; }
  void wall(Point from, Point to) { walls_ += fmt::format("M{} {}L{} {}", from.x, from.y, to.x, to.y); }
  void label(Point at, std::string_view text, std::string_view style) {
    add(fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", style, at.x, at.y, xml_text(text)));
  }

  /// Breaks the line where it would jump to another level.
  void trace(const Path& path, const std::function<Point(Spot)>& center, int longest_step) {
    std::string line;
    for (std::size_t step = 0; step < path.size(); ++step) {
      const Point at = center(path[step]);
      line += fmt::format("{}{} {}",
                          step == 0 || steps_between(at, center(path[step - 1])) > longest_step ? "M" : "L",
                          at.x, at.y);
      line += "h0";  // So that a level that is only passed through still gets a dot.
    }
    if (!path.empty()) add(fmt::format(R"(<path class="way" d="{}"/>)", line));
    const Point start = center(layout_.entrance());
    add(fmt::format(R"(<circle cx="{}" cy="{}" r="4" fill="#2a9d8f"/>)", start.x, start.y));
  }

  [[nodiscard]] std::string finish(Size size) const {
    return fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -40 {0} {1}" width="{0}" height="{1}" font-family="sans-serif">
<title>{2}</title>
<style>
.wall, .way, .exit {{ fill: none; stroke-linecap: round; stroke-linejoin: round }}
.wall {{ stroke: #2b2d42; stroke-width: 2.5 }} .way {{ stroke: #e4572e; stroke-width: 3.5 }}
.exit {{ stroke: #8d99ae; stroke-width: 1.5; marker-end: url(#tip) }} .taken {{ stroke: #e4572e; stroke-width: 2.5 }}
text {{ fill: #2b2d42; text-anchor: middle; font-size: 11px }} .name {{ text-anchor: start; font-size: 16px }}
.note {{ fill: #5c677d; font-size: 9px; paint-order: stroke; stroke: #fdfcf7; stroke-width: 3 }}
</style>
<marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z" fill="#8d99ae"/></marker>
<rect x="-16" y="-40" width="{0}" height="{1}" fill="#fdfcf7"/>
<text class="name" x="0" y="-16">{2}</text>
{3}<path class="wall" d="{4}"/>
</svg>
)svg",
        std::max(size.width, 9 * static_cast<int>(layout_.zone().name.size())) + 32, size.height + 56,
        xml_text(layout_.zone().name), body_, walls_);
  }

 private:
  const Layout& layout_;
  std::string body_;
  std::string walls_;
};

std::string grid_as_svg(const Layout& layout, const Path& path) {
  constexpr int kTile = 10;
  const Grid& grid = *layout.grid();
  Sheet sheet{layout};
  sheet.add(fmt::format(R"(<rect width="{}" height="{}" fill="#2b2d42"/>)", grid.size.width * kTile,
                        grid.size.height * kTile));
  std::map<std::string_view, std::string> shapes;
  for (Spot spot; spot.value < grid.tiles.size(); ++spot.value) {
    const Tile tile = grid.tiles[spot.value];
    const Point at = grid.point_of(spot);
    std::string_view color = "#2a9d8f";
    if (tile == Tile::floor) color = "#fdfcf7";
    if (tile == Tile::passage) color = "#cdd3dd";
    if (tile == Tile::doorway) color = "#e9c46a";
    if (is_open(tile))
      shapes[color] += fmt::format("M{0} {1}h{2}v{2}h-{2}z", at.x * kTile, at.y * kTile, kTile);
  }
  for (const auto& [color, shape] : shapes)
    sheet.add(fmt::format(R"(<path fill="{}" d="{}"/>)", color, shape));
  sheet.trace(
      path,
      [&](Spot spot) {
        return Point{grid.point_of(spot).x * kTile + kTile / 2, grid.point_of(spot).y * kTile + kTile / 2};
      },
      kTile);
  return sheet.finish({grid.size.width * kTile, grid.size.height * kTile});
}

/// The two ends of the wall on one side of a cell, from its center.
std::pair<Point, Point> wall_ends(Direction side, bool hex) {
  const Point step = facts(side).offset;
  if (!hex)
    return {{(step.x - step.y) * 12, (step.y - step.x) * 12},
            {(step.x + step.y) * 12, (step.y + step.x) * 12}};
  if (step.y == 0) return {{step.x * 12, -7}, {step.x * 12, 7}};
  return {{0, step.y * 14}, {step.x * 12, step.y * 7}};
}

std::string maze_as_svg(const Layout& layout, const Lattice& lattice, Path path) {
  constexpr int kCell = 24;
  const bool hex = lattice.shape() == Shape::hex;
  const Size size = lattice.size();
  const auto center = [&](Spot spot) {
    const Site site = lattice.site_of(spot.value < lattice.cell_count() ? spot.value : 0);
    if (hex) return Point{site.x * kCell + 12 + site.y % 2 * 12, site.y * 21 + 14};
    return Point{(site.x + site.z * (size.width + 1)) * kCell + 12, site.y * kCell + 12};
  };
  Sheet sheet{layout};
  std::erase_if(path, [&](Spot spot) { return spot.value >= lattice.cell_count(); });
  sheet.trace(path, center, kCell);
  std::vector<Way> ways;
  for (Spot spot; spot.value < lattice.cell_count(); ++spot.value) {
    layout.ways_from(spot, ways);
    for (const Direction side : lattice.sides()) {
      const bool is_open_way = std::ranges::count(ways, facts(side).name, &Way::name) > 0;
      if (facts(side).offset == Point{}) {
        if (is_open_way)
          sheet.label(center(spot) + Point{side == Direction::up ? -5 : 5, 4},
                      side == Direction::up ? "▲" : "▼", "note");
      } else if (const auto [from, to] = wall_ends(side, hex); !is_open_way) {
        sheet.wall(center(spot) + from, center(spot) + to);
      }
    }
  }
  return sheet.finish(hex ? Size{size.width * kCell + 12, size.height * 21 + 7}
                          : Size{(lattice.levels() * (size.width + 1) - 1) * kCell, size.height * kCell});
}

/// Rooms go where their compass exits point, and otherwise on the nearest free square.
std::vector<Point> arrange_rooms(const Layout& layout) {
  std::vector<std::optional<Point>> squares(layout.spot_count());
  std::set<Point> taken;
  const auto settle = [&](Spot spot, Point wanted) {
    for (int ring = 0; !squares[spot.value]; ++ring) {
      for (const Direction side : kCompass) {
        const Point at = wanted + Point{facts(side).offset.x * ring, facts(side).offset.y * ring};
        if (!squares[spot.value] && taken.insert(at).second) squares[spot.value] = at;
      }
    }
  };
  std::vector<Way> ways;
  for (const Spot spot : layout.open_spots()) {
    settle(spot, taken.empty() ? Point{} : *taken.rbegin());
    layout.ways_from(spot, ways);
    std::ranges::stable_partition(ways, [](const Way& way) { return parse_direction(way.name).has_value(); });
    for (const Way& way : ways) {
      const auto side = parse_direction(way.name);
      if (way.to)
        settle(*way.to, squares[spot.value].value_or(Point{}) + (side ? facts(*side).offset : Point{}));
    }
  }
  const Point least{taken.begin()->x, std::ranges::min(taken, {}, &Point::y).y};
  std::vector<Point> arranged;
  arranged.reserve(squares.size());
  for (const auto& square : squares) arranged.push_back(square.value_or(least) - least);
  return arranged;
}

std::string rooms_as_svg(const Layout& layout, const Path& path) {
  constexpr Size kBox{132, 36};
  constexpr Size kPitch{230, 110};
  const std::vector<Point> squares = arrange_rooms(layout);
  const auto center = [&](Spot spot) {
    return Point{squares[spot.value].x * kPitch.width + kBox.width / 2,
                 squares[spot.value].y * kPitch.height + kBox.height / 2};
  };
  Sheet sheet{layout};
  Size size;
  std::vector<Way> ways;
  for (const Spot spot : layout.open_spots()) {
    layout.ways_from(spot, ways);
    const auto step = std::ranges::find(path, spot);
    for (const Way& way : ways) {
      if (!way.to || way.to == spot) continue;
      // From the edge of one box to the edge of the other, a little to the side so that the way back shows
      // too.
      const Point span = center(*way.to) - center(spot);
      const int inset = std::min(span.x == 0 ? 1000 : (kBox.width + 6) * 500 / std::abs(span.x),
                                 span.y == 0 ? 1000 : (kBox.height + 6) * 500 / std::abs(span.y));
      const Point aside{std::clamp(-span.y, -6, 6), std::clamp(span.x, -6, 6)};
      const Point trim{span.x * inset / 1000, span.y * inset / 1000};
      const Point from = center(spot) + trim + aside;
      const Point to = center(*way.to) - trim + aside;
      const bool taken = step != path.end() && std::next(step) != path.end() && *std::next(step) == *way.to;
      sheet.add(fmt::format(R"(<path class="exit{}" d="M{} {}L{} {}"/>)", taken ? " taken" : "", from.x,
                            from.y, to.x, to.y));
      sheet.label(Point{(from.x * 2 + to.x) / 3, (from.y * 2 + to.y) / 3 + 3} + aside, way.name, "note");
    }
  }
  for (const Spot spot : layout.open_spots()) {
    const RoomDef& room = *layout.room(spot);
    const Point at = center(spot);
    const std::string name{room.title.empty() ? room.id.view() : room.title.chars()};
    sheet.add(fmt::format(
        R"(<rect x="{}" y="{}" width="{}" height="{}" rx="7" fill="{}" stroke="{}"><title>{}</title></rect>)",
        at.x - kBox.width / 2, at.y - kBox.height / 2, kBox.width, kBox.height,
        spot == layout.entrance() ? "#d5efe9" : "#ffffff",
        std::ranges::count(path, spot) > 0 ? "#e4572e" : "#2b2d42", xml_text(room.description.chars())));
    sheet.label(at + Point{0, 4}, name.size() > 23 ? name.substr(0, 21) + "..." : name, "room");
    layout.ways_from(spot, ways);
    std::erase_if(ways, [](const Way& way) { return way.to.has_value(); });
    for (int line = 0; const Way& way : ways)
      sheet.label(at + Point{kBox.width / 3, kBox.height / 2 + 11 * ++line},
                  fmt::format("{} → {}", way.name, way.away->written), "note");
    size = {std::max(size.width, at.x + kBox.width),
            std::max(size.height, at.y + kBox.height / 2 + 11 * static_cast<int>(ways.size()))};
  }
  return sheet.finish(size);
}

}  // namespace

std::string draw_svg(const Layout& layout, const Path& path) {
  if (layout.grid() != nullptr) return grid_as_svg(layout, path);
  const Lattice lattice = Lattice::of(layout.zone());
  return lattice.cell_count() > 0 ? maze_as_svg(layout, lattice, path) : rooms_as_svg(layout, path);
}

}  // namespace riffle::world
