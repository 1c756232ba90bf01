#include <algorithm>
#include <ranges>

#include "world/space/layout/drawn_grid.hpp"
#include "world/space/layout/survey.hpp"
#include "world/space/layout/surveyed_layout.hpp"
#include "world/space/layout/tile_maze.hpp"
#include "world/space/maze/lattice.hpp"

namespace riffle::world {
namespace {

class GridLayout final : public SurveyedLayout {
 public:
  GridLayout(std::shared_ptr<const ZoneDef> zone, Rng& rng)
      : SurveyedLayout(std::move(zone)),
        grid_(zone_->maze ? deal_tile_maze(*zone_, rng) : read_drawn_grid(*zone_)),
        tile_names_(Shape::square, grid_.size) {
    if (zone_->maze) mark_generated_tiles();
    index_marks();
    entrance_ = zone_->maze ? generated_entrance() : drawn_entrance();
    if (zone_->maze) draw_stairs(entrance_, Tile::stairs_back);

    Survey survey{*this};
    if (zone_->maze && survey.reached().size() > 1) draw_stairs(far_spot(survey.reached()), Tile::stairs_on);
    reserve_features(survey);
    nooks_ = survey.nooks(rng);
    open_spots_ = survey.reached();

    mix_into_shape(static_cast<std::uint64_t>(grid_.size.width));
    for (const Tile tile : grid_.tiles) mix_into_shape(static_cast<std::uint64_t>(tile));
  }

  [[nodiscard]] std::size_t spot_count() const override { return grid_.tiles.size(); }
  [[nodiscard]] std::span<const Spot> open_spots() const override { return open_spots_; }
  [[nodiscard]] std::span<const Spot> nooks() const override { return nooks_; }
  [[nodiscard]] const Grid* grid() const override { return &grid_; }
  [[nodiscard]] const RoomDef* room(Spot /*spot*/) const override { return nullptr; }
  [[nodiscard]] std::string name_of(Spot spot) const override { return tile_names_.name_of(spot.value); }

  [[nodiscard]] std::optional<Spot> find(std::string_view name) const override {
    if (const auto named = named_.find(name); named != named_.end()) return named->second;
    if (const auto cell = tile_names_.find(name)) return Spot{*cell};
    return std::nullopt;
  }

  void ways_from(Spot from, std::vector<Way>& ways) const override {
    ways.clear();
    add_steps(grid_, from, ways);
    const Tile tile = grid_.tiles[from.value];
    if (tile == Tile::stairs_back) add_stairs(ways, Direction::up, grid_.mark(from), zone_->back);
    if (tile == Tile::stairs_on) add_stairs(ways, Direction::down, grid_.mark(from), zone_->next);
    // A maze of one cell has no room for a second stair, so its only one leads both ways.
    if (zone_->maze && grid_.size == Size{3, 3}) add_stairs(ways, Direction::down, nullptr, zone_->next);
  }

 private:
  void add_stairs(std::vector<Way>& ways, Direction side, const LegendDef* mark,
                  const std::optional<PlaceRef>& usual) const {
    const std::optional<PlaceRef>& place = mark != nullptr && mark->to ? mark->to : usual;
    if (!place) return;
    Way way = way_to(facts(side).name, *place);
    // A cell that is wall in this deal is no fixed spot: the traveler will need one beside it.
    if (way.to && !is_open(grid_.tiles[way.to->value])) way = {.name = way.name, .away = &*place};
    ways.push_back(way);
  }

  /// A maze's legend can speak of its tiles' own glyphs: say, to hang a door in every doorway.
  void mark_generated_tiles() {
    if (zone_->legend.empty()) return;
    for (Spot spot; spot.value < grid_.tiles.size(); ++spot.value) {
      if (grid_.mark(spot) == nullptr)
        draw_glyph(grid_, *zone_, spot, static_cast<char>(grid_.tiles[spot.value]));
    }
  }

  void index_marks() {
    for (Spot spot; spot.value < grid_.legend_numbers.size(); ++spot.value) index_mark(spot);
  }

  void index_mark(Spot spot) {
    const LegendDef* mark = grid_.mark(spot);
    if (mark == nullptr) return;
    if (!mark->name.empty()) named_.emplace(mark->name, spot);
    if (mark->gate) gates_.push_back(spot);
  }

  void draw_stairs(Spot spot, Tile stairs) {
    draw_glyph(grid_, *zone_, spot, static_cast<char>(stairs));
    index_mark(spot);
  }

  [[nodiscard]] Spot drawn_entrance() const {
    if (const auto named = find(zone_->entrance)) return *named;
    auto first = std::ranges::find(grid_.tiles, Tile::stairs_back);
    if (first == grid_.tiles.end()) first = std::ranges::find_if(grid_.tiles, is_open);
    return {first == grid_.tiles.end() ? 0 : static_cast<std::uint32_t>(first - grid_.tiles.begin())};
  }

  /// The maze cell nearest to the one that the zone names; else the first chamber, or the first cell.
  [[nodiscard]] Spot generated_entrance() const {
    if (const auto named = zone_->maze->prune ? std::nullopt : find(zone_->entrance)) {
      const Point point = grid_.point_of(*named);
      return grid_.spot_at(
          {std::min(point.x | 1, grid_.size.width - 2), std::min(point.y | 1, grid_.size.height - 2)});
    }
    return grid_.spot_at(grid_.chambers.empty() ? Point{1, 1} : grid_.chambers.front().middle());
  }

  /// The middle of a chamber, if one is among the furthest fifth of the tiles; else the furthest tile.
  /// Where that might be a hazard or a vault, it is the furthest middle that is neither.
  [[nodiscard]] Spot far_spot(std::span<const Spot> nearest_first) const {
    const bool is_furnished = !zone_->terrain.empty() || !zone_->vaults.empty();
    const std::size_t far = is_furnished ? nearest_first.size() - 1 : nearest_first.size() / 5;
    for (const Spot spot : nearest_first.last(far) | std::views::reverse) {
      const Point point = grid_.point_of(spot);
      const Chamber* chamber = grid_.chamber(point);
      if (chamber != nullptr && !chamber->has_vault && chamber->middle() == point) return spot;
    }
    return nearest_first.back();
  }

  void reserve_features(Survey& survey) const {
    bool may_be_one_way = false;
    for (const Spot spot : survey.reached()) {
      const Tile tile = grid_.tiles[spot.value];
      if (tile != Tile::floor && tile != Tile::passage) survey.reserve(spot);
      const LegendDef* mark = grid_.mark(spot);
      may_be_one_way |= mark != nullptr && mark->to && mark->to->zone == zone_->id;
    }
    for (const Spot spot : gates_) survey.reserve(spot);
    for (const Spot spot : named_ | std::views::values) survey.reserve(spot);
    if (may_be_one_way) survey.reserve_ways_back();
  }

  Grid grid_;
  std::vector<Spot> open_spots_;
  std::vector<Spot> nooks_;
  Lattice tile_names_;
  std::map<std::string_view, Spot> named_;
};

}  // namespace

void add_steps(const Grid& grid, Spot from, std::vector<Way>& ways) {
  const Point here = grid.point_of(from);
  for (const Direction side : kCompass) {
    const Point there = here + facts(side).offset;
    if (!grid.allows_step(here, there)) continue;
    const Spot to = grid.spot_at(there);
    const LegendDef* mark = grid.mark(to);
    ways.push_back(
        {.name = facts(side).name, .to = to, .door = mark != nullptr && mark->door ? &*mark->door : nullptr});
  }
}

std::shared_ptr<const Layout> lay_out_grid(std::shared_ptr<const ZoneDef> zone, Rng& rng) {
  return std::make_shared<const GridLayout>(std::move(zone), rng);
}

}  // namespace riffle::world
