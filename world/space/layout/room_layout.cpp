#include <algorithm>
#include <bit>
#include <list>

#include "world/space/layout/survey.hpp"
#include "world/space/layout/surveyed_layout.hpp"
#include "world/space/layout/written_maze.hpp"
#include "world/space/maze/lattice.hpp"

namespace riffle::world {
namespace {

/// Of a generated room: a bit for each direction that is open, and one more if the room is also written.
using RoomBits = std::uint16_t;
constexpr RoomBits kWrittenBit = 1U << kDirections.size();
constexpr RoomBits bit_of(Direction side) { return static_cast<RoomBits>(1U << static_cast<unsigned>(side)); }

/// The generated rooms come first, at two bytes each, and then the written ones that are not among them.
/// A zone may have none of either.
class RoomLayout final : public SurveyedLayout {
 public:
  RoomLayout(std::shared_ptr<const ZoneDef> zone, Rng& rng)
      : SurveyedLayout(std::move(zone)), lattice_(Lattice::of(*zone_)), cells_(lattice_.cell_count()) {
    place_written_rooms();
    entrance_ = find(zone_->entrance).value_or(Spot{});
    connect_written_rooms();
    if (!cells_.empty()) {
      deal_generated_rooms(zone_->maze->loops, rng);
    } else if (zone_->maze) {
      deal_written_maze(written_ways_, zone_->maze->loops, rng);
    }
    hash_shape();
    if (spot_count_ > 0) survey_rooms(rng);
  }

  [[nodiscard]] std::size_t spot_count() const override { return spot_count_; }
  [[nodiscard]] const Grid* grid() const override { return nullptr; }

  [[nodiscard]] const RoomDef* room(Spot spot) const override {
    return is_written(spot) ? written_[written_index(spot)].def : &zone_->maze->room;
  }

  [[nodiscard]] std::string name_of(Spot spot) const override {
    return is_generated(spot) ? lattice_.name_of(spot.value) : room(spot)->id;
  }

  [[nodiscard]] std::optional<Spot> find(std::string_view name) const override {
    if (const auto cell = lattice_.find(name)) return Spot{*cell};
    const auto found = std::ranges::lower_bound(by_id_, name, {}, WrittenRoom::id_of);
    if (found == by_id_.end() || found->def->id != name) return std::nullopt;
    return found->spot;
  }

  void ways_from(Spot from, std::vector<Way>& ways) const override {
    ways.clear();
    if (is_generated(from)) {
      const Site site = lattice_.site_of(from.value);
      for (unsigned open = cells_[from.value] & (kWrittenBit - 1U); open != 0; open &= open - 1) {
        const auto side = static_cast<Direction>(std::countr_zero(open));
        ways.push_back({.name = facts(side).name, .to = Spot{lattice_.cell_at(lattice_.beside(site, side))}});
      }
    }
    if (is_written(from)) {
      const std::vector<Way>& written = written_ways_[written_index(from)];
      ways.insert(ways.end(), written.begin(), written.end());
    }
    if (back_ && from == entrance_) ways.push_back(*back_);
    if (onward_ && from == far_room_) ways.push_back(*onward_);
  }

 private:
  struct WrittenRoom {
    Spot spot;
    const RoomDef* def;
    static std::string_view id_of(const WrittenRoom& room) { return room.def->id; }
  };

  [[nodiscard]] bool is_generated(Spot spot) const { return spot.value < cells_.size(); }
  [[nodiscard]] bool is_written(Spot spot) const {
    return !is_generated(spot) || (cells_[spot.value] & kWrittenBit) != 0;
  }
  [[nodiscard]] std::size_t written_index(Spot spot) const {
    if (!is_generated(spot)) return written_.size() - (spot_count_ - spot.value);
    const auto found = std::ranges::lower_bound(written_, spot, {}, &WrittenRoom::spot);
    return static_cast<std::size_t>(found - written_.begin());
  }
  [[nodiscard]] const Way* written_way(Spot from, std::string_view name) const {
    if (!is_written(from)) return nullptr;
    const std::vector<Way>& ways = written_ways_[written_index(from)];
    const auto found = std::ranges::find(ways, name, &Way::name);
    return found == ways.end() ? nullptr : &*found;
  }

  void place_written_rooms() {
    spot_count_ = lattice_.cell_count();
    written_.reserve(zone_->rooms.size());
    for (const RoomDef& def : zone_->rooms) {
      if (const auto cell = lattice_.find(def.id)) {
        cells_[*cell] |= kWrittenBit;
        written_.push_back({Spot{*cell}, &with_shared_text(def)});
      } else {
        written_.push_back({Spot{spot_count_++}, &def});
      }
    }
    std::ranges::sort(written_, {}, &WrittenRoom::spot);
    by_id_ = written_;
    std::ranges::sort(by_id_, {}, WrittenRoom::id_of);
  }

  /// A generated room keeps the maze's title or description, where its builder wrote none.
  const RoomDef& with_shared_text(const RoomDef& def) {
    const RoomDef& shared = zone_->maze->room;
    const bool lacks_title = def.title.empty() && !shared.title.empty();
    const bool lacks_description = def.description.empty() && !shared.description.empty();
    if (!lacks_title && !lacks_description) return def;
    RoomDef& completed = completed_.emplace_back(def);
    if (lacks_title) completed.title = shared.title;
    if (lacks_description) completed.description = shared.description;
    return completed;
  }

  void connect_written_rooms() {
    written_ways_.resize(written_.size());
    for (const RoomDef& def : zone_->rooms) {
      const Spot spot = find(def.id).value_or(Spot{});
      if (def.gate) gates_.push_back(spot);
      std::vector<Way>& ways = written_ways_[written_index(spot)];
      ways.reserve(def.exits.size());
      for (const ExitDef& exit : def.exits) {
        Way& way = ways.emplace_back(way_to(exit.name, exit.to));
        way.door = exit.door ? &*exit.door : nullptr;
        way.written = &exit;
      }
    }
    if (zone_->back && spot_count_ > 0 && written_way(entrance_, "back") == nullptr) {
      back_ = way_to("back", *zone_->back);
    }
  }

  /// A wall that a written exit faces stays out of the deal. It is open if the exit leads through it, and
  /// the far side has no exit of its own that leads elsewhere.
  void deal_generated_rooms(Chance loops, Rng& rng) {
    WallGraph graph = lattice_.graph();
    std::erase_if(graph.walls, [&](const Wall& wall) {
      if (((cells_[wall.one] | cells_[wall.other]) & kWrittenBit) == 0) return false;
      const DirectionFacts& side = facts(Lattice::side_of(wall));
      const Way* there = written_way({wall.one}, side.name);
      const Way* back = written_way({wall.other}, facts(side.opposite).name);
      if (there == nullptr && back == nullptr) return false;
      if ((there == nullptr || there->to == Spot{wall.other}) &&
          (back == nullptr || back->to == Spot{wall.one})) {
        graph.gaps.push_back(wall);
        if (there == nullptr) cells_[wall.one] |= bit_of(side.direction);
        if (back == nullptr) cells_[wall.other] |= bit_of(side.opposite);
      }
      return true;
    });
    for (const Wall& wall : deal_maze(std::move(graph), loops, rng)) {
      const DirectionFacts& side = facts(Lattice::side_of(wall));
      cells_[wall.one] |= bit_of(side.direction);
      cells_[wall.other] |= bit_of(side.opposite);
    }
  }

  void hash_shape() {
    mix_into_shape(static_cast<std::uint64_t>(lattice_.shape()));
    mix_into_shape(static_cast<std::uint64_t>(lattice_.size().width));
    mix_into_shape(static_cast<std::uint64_t>(lattice_.size().height));
    for (const RoomBits cell : cells_) mix_into_shape(cell & (kWrittenBit - 1U));
    for (std::size_t index = 0; index < written_.size(); ++index) {
      const WrittenRoom& written = written_[index];
      if (!is_generated(written.spot)) mix_into_shape(stable_hash(written.def->id));
      for (const Way& way : written_ways_[index]) {
        if (!way.to) continue;
        mix_into_shape(written.spot.value);
        mix_into_shape(stable_hash(way.name));
        mix_into_shape(way.to->value);
      }
    }
  }

  void survey_rooms(Rng& rng) {
    Survey survey{*this};
    far_room_ = survey.reached().back();
    if (zone_->next && written_way(far_room_, "onward") == nullptr) {
      onward_ = way_to("onward", *zone_->next);
      survey.reserve(far_room_);
    }
    bool may_be_one_way = false;
    for (std::size_t index = 0; index < written_.size(); ++index) {
      if (!cells_.empty() || written_[index].def->gate) survey.reserve(written_[index].spot);
      may_be_one_way |=
          std::ranges::any_of(written_ways_[index], [](const Way& way) { return way.to.has_value(); });
    }
    if (may_be_one_way) survey.reserve_ways_back();
    nooks_ = survey.nooks(rng);

    open_spots_ = survey.reached();
    if (!cells_.empty()) return;
    for (const WrittenRoom& written : written_) {
      if (!survey.reaches(written.spot)) open_spots_.push_back(written.spot);
    }
  }

  Lattice lattice_;
  std::vector<RoomBits> cells_;
  std::uint32_t spot_count_ = 0;
  std::vector<WrittenRoom> written_;            ///< By spot.
  std::vector<std::vector<Way>> written_ways_;  ///< By spot.
  std::vector<WrittenRoom> by_id_;
  std::list<RoomDef> completed_;
  std::optional<Way> back_;
  std::optional<Way> onward_;
  Spot far_room_;
};

}  // namespace

std::shared_ptr<const Layout> lay_out_rooms(std::shared_ptr<const ZoneDef> zone, Rng& rng) {
  return std::make_shared<const RoomLayout>(std::move(zone), rng);
}

}  // namespace riffle::world
