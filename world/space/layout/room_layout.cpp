#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <mutex>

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

// A written exit is kept as the spot that it leads to, or else as one of these.
constexpr Spot kLeadsAway{std::numeric_limits<std::uint32_t>::max()};
constexpr Spot kWalledUp{kLeadsAway.value - 1};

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
      deal_written_rooms(zone_->maze->loops, rng);
    }
    hash_shape();
    rng_of_nooks_ = rng;
    if (spot_count_ == 0 || (!zone_->maze && !zone_->next)) return;
    Survey survey{*this};
    lead_onward(survey);
    std::call_once(is_surveyed_, [&] { finish(survey); });
  }

  [[nodiscard]] std::size_t spot_count() const override { return spot_count_; }
  [[nodiscard]] const Grid* grid() const override { return nullptr; }

  [[nodiscard]] std::span<const Spot> open_spots() const override {
    survey_once();
    return open_spots_;
  }
  [[nodiscard]] std::span<const Spot> nooks() const override {
    survey_once();
    return nooks_;
  }

  [[nodiscard]] const RoomDef* room(Spot spot) const override {
    if (!is_written(spot)) return &zone_->maze->room;
    const auto completed = completed_.find(spot);
    return completed != completed_.end() ? &completed->second : written_[written_index(spot)].def;
  }

  [[nodiscard]] std::string name_of(Spot spot) const override {
    if (is_generated(spot)) return lattice_.name_of(spot.value);
    return room(spot)->id;
  }

  [[nodiscard]] std::optional<Spot> find(std::string_view name) const override {
    if (const auto cell = lattice_.find(name)) return Spot{*cell};
    const std::uint32_t index = by_id_[entry_for(name)];
    if (index == kNoRoom) return std::nullopt;
    return written_[index].spot;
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
    if (is_written(from))
      for_each_way(written_[written_index(from)], [&](const Way& way) { ways.push_back(way); });
    if (back_ && from == entrance_) ways.push_back(*back_);
    if (onward_ && from == far_room_) ways.push_back(*onward_);
  }

 private:
  struct WrittenRoom {
    const RoomDef* def;
    Spot spot;
    std::uint32_t first_exit = 0;  ///< In `exit_spots_`.
  };
  static constexpr std::uint32_t kNoRoom = std::numeric_limits<std::uint32_t>::max();

  /// Where the room is in `by_id_`, or else where it would go.
  [[nodiscard]] std::size_t entry_for(std::string_view id) const {
    const std::size_t mask = by_id_.size() - 1;
    const std::uint64_t hash = stable_hash(id);
    std::size_t entry = (hash ^ (hash >> 32U)) & mask;
    while (by_id_[entry] != kNoRoom && written_[by_id_[entry]].def->id != id) entry = (entry + 1) & mask;
    return entry;
  }

  [[nodiscard]] bool is_generated(Spot spot) const { return spot.value < cells_.size(); }
  [[nodiscard]] bool is_written(Spot spot) const {
    return !is_generated(spot) || (cells_[spot.value] & kWrittenBit) != 0;
  }
  [[nodiscard]] std::size_t written_index(Spot spot) const {
    if (!is_generated(spot)) return written_.size() - (spot_count_ - spot.value);
    const auto found = std::ranges::lower_bound(written_, spot, {}, &WrittenRoom::spot);
    return static_cast<std::size_t>(found - written_.begin());
  }

  template <class Visit>
  void for_each_way(const WrittenRoom& room, const Visit& visit) const {
    std::size_t index = room.first_exit;
    for (const ExitDef& exit : room.def->exits) {
      const Spot to = exit_spots_[index++];
      if (to == kWalledUp) continue;
      Way way{.name = exit.name, .door = exit.door ? &*exit.door : nullptr, .written = &exit};
      if (to == kLeadsAway) {
        way.away = &exit.to;
      } else {
        way.to = to;
      }
      visit(way);
    }
  }

  [[nodiscard]] std::optional<Way> written_way(Spot from, std::string_view name) const {
    std::optional<Way> found;
    if (!is_written(from)) return found;
    for_each_way(written_[written_index(from)], [&](const Way& way) {
      if (!found && way.name == name) found = way;
    });
    return found;
  }

  void place_written_rooms() {
    spot_count_ = lattice_.cell_count();
    written_.reserve(zone_->rooms.size());
    for (const RoomDef& def : zone_->rooms) {
      const auto cell = lattice_.find(def.id);
      const Spot spot{cell ? *cell : spot_count_++};
      written_.push_back({&def, spot});
      if (def.gate) gates_.push_back(spot);
      if (!cell) continue;
      cells_[*cell] |= kWrittenBit;
      add_shared_text(def, spot);
    }
    if (!cells_.empty()) std::ranges::sort(written_, {}, &WrittenRoom::spot);

    by_id_.assign(std::bit_ceil(written_.size() * 2 + 1), kNoRoom);
    for (std::uint32_t index = 0; index < written_.size(); ++index)
      by_id_[entry_for(written_[index].def->id)] = index;
  }

  /// A generated room keeps the maze's title or description, where its builder wrote none.
  void add_shared_text(const RoomDef& def, Spot spot) {
    const RoomDef& shared = zone_->maze->room;
    const bool lacks_title = def.title.empty() && !shared.title.empty();
    const bool lacks_description = def.description.empty() && !shared.description.empty();
    if (!lacks_title && !lacks_description) return;
    RoomDef& completed = completed_[spot] = def;
    if (lacks_title) completed.title = shared.title;
    if (lacks_description) completed.description = shared.description;
  }

  void connect_written_rooms() {
    for (WrittenRoom& room : written_) {
      room.first_exit = static_cast<std::uint32_t>(exit_spots_.size());
      for (const ExitDef& exit : room.def->exits)
        exit_spots_.push_back(way_to(exit.name, exit.to).to.value_or(kLeadsAway));
    }
    exit_spots_.shrink_to_fit();
    if (zone_->back && spot_count_ > 0 && !written_way(entrance_, "back")) {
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
      const std::optional<Way> there = written_way({wall.one}, side.name);
      const std::optional<Way> back = written_way({wall.other}, facts(side.opposite).name);
      if (!there && !back) return false;
      if ((!there || there->to == Spot{wall.other}) && (!back || back->to == Spot{wall.one})) {
        graph.gaps.push_back(wall);
        if (!there) cells_[wall.one] |= bit_of(side.direction);
        if (!back) cells_[wall.other] |= bit_of(side.opposite);
      }
      return true;
    });
    for (const Wall& wall : deal_maze(std::move(graph), loops, rng)) {
      const DirectionFacts& side = facts(Lattice::side_of(wall));
      cells_[wall.one] |= bit_of(side.direction);
      cells_[wall.other] |= bit_of(side.opposite);
    }
  }

  void deal_written_rooms(Chance loops, Rng& rng) {
    std::vector<std::vector<Way>> ways(written_.size());
    for (std::size_t index = 0; index < written_.size(); ++index)
      for_each_way(written_[index], [&](const Way& way) { ways[index].push_back(way); });
    deal_written_maze(ways, loops, rng);

    std::ranges::fill(exit_spots_, kWalledUp);
    for (std::size_t index = 0; index < written_.size(); ++index) {
      const WrittenRoom& room = written_[index];
      for (const Way& way : ways[index]) {
        const auto exit = static_cast<std::size_t>(way.written - room.def->exits.data());
        exit_spots_[room.first_exit + exit] = way.to.value_or(kLeadsAway);
      }
    }
  }

  void hash_shape() {
    mix_into_shape(static_cast<std::uint64_t>(lattice_.shape()));
    mix_into_shape(static_cast<std::uint64_t>(lattice_.size().width));
    mix_into_shape(static_cast<std::uint64_t>(lattice_.size().height));
    for (const RoomBits cell : cells_) mix_into_shape(cell & (kWrittenBit - 1U));
    for (const WrittenRoom& written : written_) {
      if (!is_generated(written.spot)) mix_into_shape(stable_hash(written.def->id));
      for_each_way(written, [&](const Way& way) {
        if (!way.to) return;
        mix_into_shape(written.spot.value);
        mix_into_shape(stable_hash(way.name));
        mix_into_shape(way.to->value);
      });
    }
  }

  void lead_onward(Survey& survey) {
    far_room_ = survey.reached().back();
    if (!zone_->next || written_way(far_room_, "onward")) return;
    onward_ = way_to("onward", *zone_->next);
    survey.reserve(far_room_);
  }

  /// Few zones without a maze are ever asked for their open spots or nooks, so theirs wait until then.
  void survey_once() const {
    std::call_once(is_surveyed_, [this] {
      if (spot_count_ == 0) return;
      Survey survey{*this};
      finish(survey);
    });
  }

  void finish(Survey& survey) const {
    for (const WrittenRoom& written : written_) {
      if (!cells_.empty() || written.def->gate) survey.reserve(written.spot);
    }
    const bool may_be_one_way =
        std::ranges::any_of(exit_spots_, [](Spot to) { return to != kLeadsAway && to != kWalledUp; });
    if (may_be_one_way) survey.reserve_ways_back();
    Rng rng = *rng_of_nooks_;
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
  std::vector<WrittenRoom> written_;  ///< By spot.
  std::vector<Spot> exit_spots_;      ///< One for each exit of each written room.
  std::vector<std::uint32_t> by_id_;  ///< A hash table of indexes in `written_`, under half full.
  std::map<Spot, RoomDef> completed_;
  std::optional<Way> back_;
  std::optional<Way> onward_;
  Spot far_room_;

  std::optional<Rng> rng_of_nooks_;  ///< As the deal left it.
  mutable std::once_flag is_surveyed_;
  mutable std::vector<Spot> open_spots_;
  mutable std::vector<Spot> nooks_;
};

}  // namespace

std::shared_ptr<const Layout> lay_out_rooms(std::shared_ptr<const ZoneDef> zone, Rng& rng) {
  return std::make_shared<const RoomLayout>(std::move(zone), rng);
}

}  // namespace riffle::world
