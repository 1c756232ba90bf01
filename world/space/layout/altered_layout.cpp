#include "world/space/layout/altered_layout.hpp"

#include <algorithm>
#include <list>
#include <map>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/space/layout/drawn_grid.hpp"
#include "world/space/layout/surveyed_layout.hpp"
#include "world/space/maze/lattice.hpp"

namespace riffle::world {
namespace {

class AlteredLayout final : public Layout {
 public:
  AlteredLayout(std::shared_ptr<const Layout> dealt, const std::vector<WallChange>& changes)
      : dealt_(std::move(dealt)) {
    count_work(cost::kName, changes.size());
    if (dealt_->grid() != nullptr) grid_ = *dealt_->grid();
    for (const WallChange& change : changes) {
      const std::optional<Spot> spot = dealt_->find(change.spot);
      if (spot && grid_ && change.floor != 0) alter_floor(*spot, change.floor);
      if (spot && grid_ && change.floor == 0) alter_cell(*spot, change.is_open);
      if (spot && !grid_) alter_room(*spot, change);
    }
    if (!grid_) return;
    count_work(cost::kGlance, grid_->tiles.size());
    open_spots_ = still_open(dealt_->open_spots());
    nooks_ = still_open(dealt_->nooks());
  }

  [[nodiscard]] const ZoneDef& zone() const override { return dealt_->zone(); }
  [[nodiscard]] std::size_t spot_count() const override { return dealt_->spot_count(); }
  [[nodiscard]] std::uint64_t shape_hash() const override { return dealt_->shape_hash(); }
  [[nodiscard]] Spot entrance() const override { return dealt_->entrance(); }
  [[nodiscard]] std::string name_of(Spot spot) const override { return dealt_->name_of(spot); }
  [[nodiscard]] std::optional<Spot> find(std::string_view name) const override { return dealt_->find(name); }
  [[nodiscard]] std::span<const Spot> open_spots() const override {
    return grid_ ? open_spots_ : dealt_->open_spots();
  }
  [[nodiscard]] std::span<const Spot> nooks() const override { return grid_ ? nooks_ : dealt_->nooks(); }
  [[nodiscard]] std::span<const Spot> gates() const override { return dealt_->gates(); }
  [[nodiscard]] const RoomDef* room(Spot spot) const override { return dealt_->room(spot); }
  [[nodiscard]] const Grid* grid() const override { return grid_ ? &*grid_ : nullptr; }

  void ways_from(Spot from, std::vector<Way>& ways) const override {
    dealt_->ways_from(from, ways);
    if (const auto own = rooms_.find(from); own != rooms_.end()) ways = own->second;
    if (!grid_) return;
    std::vector<Way> stairs = ways;
    std::erase_if(stairs, [](const Way& way) { return way.name != "up" && way.name != "down"; });
    ways.clear();
    add_steps(*grid_, from, ways);
    ways.insert(ways.end(), stairs.begin(), stairs.end());
  }

 private:
  void alter_cell(Spot cell, bool opens) {
    Tile& tile = grid_->tiles[cell.value];
    if (opens && !is_open(tile)) tile = Tile::passage;
    if (opens || !can_be_walled(*dealt_, cell)) return;
    const Point at = grid_->point_of(cell);
    const bool bars_a_row = is_open(grid_->tile(at + Point{1, 0})) || is_open(grid_->tile(at - Point{1, 0}));
    tile = bars_a_row ? Tile::wall_down : Tile::wall_across;
    if (!grid_->chamber_numbers.empty()) grid_->chamber_numbers[cell.value] = 0;
  }

  void alter_floor(Spot cell, char glyph) {
    const auto mark = zone().legend.find(glyph);
    const bool is_terrain = mark != zone().legend.end() && mark->second.terrain;
    if (grid_->tiles[cell.value] == Tile::floor) draw_glyph(*grid_, zone(), cell, is_terrain ? glyph : '.');
  }

  void alter_room(Spot room, const WallChange& change) {
    const auto [entry, is_new] = rooms_.try_emplace(room);
    std::vector<Way>& ways = entry->second;
    if (is_new) dealt_->ways_from(room, ways);
    const auto old = std::ranges::find(ways, change.exit, &Way::name);
    const auto at = old != ways.end() ? ways.erase(old) : old;
    if (!change.is_open) return;
    if (change.made) {
      if (!change.made->zone.empty()) ways.insert(at, make_way(change.exit, *change.made));
    } else if (const std::optional<Way> way = possible_way(*dealt_, room, change.exit)) {
      ways.push_back(*way);
    }
  }

  Way make_way(const std::string& name, const MadeExit& made) {
    ExitDef& exit = made_.emplace_back(
        ExitDef{.name = name, .to = {made.zone, made.spot, made.spot}, .description = made.description});
    if (made.has_door) {
      exit.door = DoorDef{.state = DoorState::open,
                          .keywords = made.keywords,
                          .keyhole = made.keyhole,
                          .pickproof = made.pickproof,
                          .hidden = made.hidden};
      if (!made.keywords.empty()) exit.door->name = first_word(made.keywords).first;
      if (!made.key.empty()) exit.door->key = {made.key};
    }
    const std::optional<Spot> to = made.zone == zone().id ? find(made.spot) : std::nullopt;
    return {exit.name, to, to ? nullptr : &exit.to, exit.door ? &*exit.door : nullptr, &exit};
  }

  [[nodiscard]] std::vector<Spot> still_open(std::span<const Spot> spots) const {
    std::vector<Spot> open;
    std::ranges::copy_if(spots, std::back_inserter(open),
                         [&](Spot spot) { return is_open(grid_->tiles[spot.value]); });
    return open;
  }

  std::shared_ptr<const Layout> dealt_;
  std::optional<Grid> grid_;
  std::vector<Spot> open_spots_;
  std::vector<Spot> nooks_;
  std::map<Spot, std::vector<Way>> rooms_;
  std::list<ExitDef> made_;
};

}  // namespace

std::optional<Way> possible_way(const Layout& dealt, Spot room, std::string_view exit) {
  std::vector<Way> ways;
  dealt.ways_from(room, ways);
  if (const auto way = std::ranges::find(ways, exit, &Way::name); way != ways.end()) return *way;

  // The deal takes only exits between two rooms of the zone.
  const SmallList<ExitDef>& written = dealt.room(room)->exits;
  if (const auto own = std::ranges::find(written, exit, &ExitDef::name); own != written.end()) {
    return Way{.name = own->name,
               .to = dealt.find(own->to.spot).value_or(dealt.entrance()),
               .door = own->door ? &*own->door : nullptr,
               .written = &*own};
  }

  const Lattice lattice = Lattice::of(dealt.zone());
  const std::optional<Direction> side = parse_direction(exit);
  if (room.value >= lattice.cell_count() || !side || std::ranges::count(lattice.sides(), *side) == 0)
    return std::nullopt;
  const Site beyond = lattice.beside(lattice.site_of(room.value), *side);
  if (!lattice.contains(beyond)) return std::nullopt;
  return Way{.name = facts(*side).name, .to = Spot{lattice.cell_at(beyond)}};
}

bool can_be_walled(const Layout& dealt, Spot cell) {
  const Tile tile = dealt.grid()->tiles[cell.value];
  const LegendDef* mark = dealt.grid()->mark(cell);
  if (cell == dealt.entrance() || tile == Tile::stairs_back || tile == Tile::stairs_on) return false;
  return mark == nullptr || (!mark->door && !mark->gate);
}

std::shared_ptr<const Layout> altered(std::shared_ptr<const Layout> dealt,
                                      const std::vector<WallChange>& changes) {
  if (changes.empty()) return dealt;
  return std::make_shared<const AlteredLayout>(std::move(dealt), changes);
}

}  // namespace riffle::world
