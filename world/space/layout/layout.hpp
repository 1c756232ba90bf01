#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/base/geometry.hpp"
#include "world/content/definitions/zone_def.hpp"

namespace riffle::world {

/// Each is the glyph that draws it.
enum class Tile : char {
  rock = ' ',
  wall_across = '-',
  wall_down = '|',
  floor = '.',
  doorway = '+',
  passage = '#',
  stairs_back = '<',
  stairs_on = '>',
};

constexpr bool is_open(Tile tile) {
  return tile != Tile::rock && tile != Tile::wall_across && tile != Tile::wall_down;
}

/// A way out of a room or cell. It points into its layout's zone, or at static text.
struct Way {
  std::string_view name;
  std::optional<Spot> to;          ///< Set if it leads to one fixed spot of this zone.
  const PlaceRef* away = nullptr;  ///< Set otherwise.
  const DoorDef* door = nullptr;   ///< On a grid, the door of the cell that it leads to.
  const ExitDef* written = nullptr;
};

/// The spots of the rooms that scripts make lie beyond those of any layout, so no edit or deal moves them.
inline constexpr std::uint32_t kSpotsBeforeMadeRooms = 1U << 30U;
constexpr bool is_made(Spot spot) { return spot.value > kSpotsBeforeMadeRooms; }

/// A room of a grid: a connected stretch of floor and stairs.
struct Chamber {
  Point least;  ///< These two corners bound it, with its walls and doorways.
  Point most;
  bool lit = true;
  bool has_vault = false;

  [[nodiscard]] Point middle() const { return {(least.x + most.x) / 2, (least.y + most.y) / 2}; }
};

/// The shape of one zone after one deal: its rooms or tiles, and the ways between them. It never changes,
/// so threads and instances can share it. Spots count from 0 to `spot_count() - 1`. The exception
/// is what a level lays over its own for made rooms (`engine/state/places.hpp`).
class Layout {
 public:
  Layout() = default;
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;
  virtual ~Layout() = default;

  [[nodiscard]] virtual const ZoneDef& zone() const = 0;
  [[nodiscard]] virtual std::size_t spot_count() const = 0;
  /// Of what spots mean and how they connect. Editing a zone's prose leaves it as it is.
  [[nodiscard]] virtual std::uint64_t shape_hash() const = 0;
  [[nodiscard]] virtual Spot entrance() const = 0;
  /// A room's id, or `x3y4` for a cell.
  [[nodiscard]] virtual std::string name_of(Spot spot) const = 0;
  /// The inverse of `name_of`, which also knows a legend's names. The cell may be a wall.
  [[nodiscard]] virtual std::optional<Spot> find(std::string_view name) const = 0;

  /// Replaces `ways` with those that leave `from`. On a grid they are the compass steps onto open tiles,
  /// then `up` on `<` or `down` on `>` if the stair leads somewhere. No diagonal step cuts a corner: both
  /// cells beside it must be open, and neither end a doorway.
  virtual void ways_from(Spot from, std::vector<Way>& ways) const = 0;

  /// The spots that can be reached from the entrance, nearest first, with doors taken as open. In a zone
  /// of written rooms, those that cannot be reached follow.
  [[nodiscard]] virtual std::span<const Spot> open_spots() const = 0;
  /// Spots that can all be blocked without cutting any other spot off from the entrance; dead ends come
  /// first, in shuffled order, and every prefix of the list has that property. It never holds the entrance,
  /// a spot with a way out of the zone, a gate, a goal's place, or a written room of a generated maze.
  [[nodiscard]] virtual std::span<const Spot> nooks() const = 0;
  [[nodiscard]] virtual std::span<const Spot> gates() const = 0;

  /// Null on a grid. The rooms of a generated maze share one definition.
  [[nodiscard]] virtual const RoomDef* room(Spot spot) const = 0;
  /// Null for rooms.
  [[nodiscard]] virtual const class Grid* grid() const = 0;
};

/// The tiles of a grid zone, row by row.
class Grid {
 public:
  static constexpr std::size_t kMostChambers = 65'535;

  Size size;
  std::vector<Tile> tiles;
  std::vector<Chamber> chambers;
  /// For each tile, 1 + its chamber's index, or 0. May be empty.
  std::vector<std::uint16_t> chamber_numbers;
  std::vector<const LegendDef*> legend;
  /// For each tile, 1 + the index of its entry in `legend`, or 0. May be empty.
  std::vector<std::uint8_t> legend_numbers;
  /// In a maze, whether each tile lies within a chamber's walls, or is one of them. Empty with no chambers.
  std::vector<bool> built;

  [[nodiscard]] Spot spot_at(Point point) const {
    return {static_cast<std::uint32_t>(point.y * size.width + point.x)};
  }
  [[nodiscard]] Point point_of(Spot spot) const {
    const auto index = static_cast<int>(spot.value);
    return {index % size.width, index / size.width};
  }
  /// Rock outside the grid.
  [[nodiscard]] Tile tile(Point point) const {
    return size.contains(point) ? tiles[spot_at(point).value] : Tile::rock;
  }
  /// The chamber whose floor this is. Walls, doorways and passages have none.
  [[nodiscard]] const Chamber* chamber(Point point) const {
    if (chamber_numbers.empty() || !size.contains(point)) return nullptr;
    const std::uint32_t number = chamber_numbers[spot_at(point).value];
    return number == 0 ? nullptr : &chambers[number - 1];
  }
  [[nodiscard]] const LegendDef* mark(Spot spot) const {
    if (legend_numbers.empty() || legend_numbers[spot.value] == 0) return nullptr;
    return legend[legend_numbers[spot.value] - 1U];
  }

  [[nodiscard]] const TerrainDef* terrain(Spot spot) const {
    const LegendDef* entry = mark(spot);
    return entry != nullptr ? entry->terrain.get() : nullptr;
  }
  [[nodiscard]] bool is_hazard(Spot spot) const { return terrain(spot) != nullptr && terrain(spot)->hazard; }

  /// Whether the tiles allow one step, by the rule of `Layout::ways_from`.
  [[nodiscard]] bool allows_step(Point from, Point to) const {
    if (!is_open(tile(to))) return false;
    if (from.x == to.x || from.y == to.y) return true;
    return tile(from) != Tile::doorway && tile(to) != Tile::doorway && is_open(tile({from.x, to.y})) &&
           is_open(tile({to.x, from.y}));
  }
};

/// Lays a zone out, dealing its maze if it has one. A pure function, which may run on any thread.
std::shared_ptr<const Layout> lay_out(std::shared_ptr<const ZoneDef> zone, Seed seed);

}  // namespace riffle::world
