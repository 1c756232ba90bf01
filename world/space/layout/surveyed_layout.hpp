#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// What the layouts of rooms and of grids have in common. Their constructors fill in the fields.
class SurveyedLayout : public Layout {
 public:
  [[nodiscard]] const ZoneDef& zone() const final { return *zone_; }
  [[nodiscard]] std::uint64_t shape_hash() const final { return shape_hash_; }
  [[nodiscard]] Spot entrance() const final { return entrance_; }
  [[nodiscard]] std::span<const Spot> gates() const final { return gates_; }

 protected:
  explicit SurveyedLayout(std::shared_ptr<const ZoneDef> zone) : zone_(std::move(zone)) {}

  /// Needs the entrance to be known.
  [[nodiscard]] Way way_to(std::string_view name, const PlaceRef& place) const {
    std::optional<Spot> spot;
    if (place.zone == zone_->id) spot = place.spot.empty() ? entrance_ : find(place.spot);
    return {.name = name, .to = spot, .away = spot ? nullptr : &place};
  }

  void mix_into_shape(std::uint64_t number) { shape_hash_ = (shape_hash_ ^ number) * 0x100000001B3U; }

  std::shared_ptr<const ZoneDef> zone_;
  Spot entrance_;
  std::vector<Spot> gates_;

 private:
  std::uint64_t shape_hash_ = stable_hash("");
};

/// The compass steps that the tiles allow.
void add_steps(const Grid& grid, Spot from, std::vector<Way>& ways);

std::shared_ptr<const Layout> lay_out_rooms(std::shared_ptr<const ZoneDef> zone, Rng& rng);
std::shared_ptr<const Layout> lay_out_grid(std::shared_ptr<const ZoneDef> zone, Rng& rng);

}  // namespace riffle::world
