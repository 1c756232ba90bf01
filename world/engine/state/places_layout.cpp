#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {
namespace {

/// Stands in for a room that sleeps or is gone.
const RoomDef& no_room() {
  static const RoomDef room{.track = false, .monsters = false, .keeps_items = true};
  return room;
}

/// It reads the index as that is now, so it is never made anew for a room or a link.
class LayoutWithMadeRooms final : public Layout {
 public:
  LayoutWithMadeRooms(std::shared_ptr<const Layout> base, const Level& level)
      : base_(std::move(base)), index_(level.places), defs_(level.defs) {}

  [[nodiscard]] const ZoneDef& zone() const override { return base_->zone(); }
  [[nodiscard]] std::size_t spot_count() const override { return base_->spot_count(); }
  [[nodiscard]] std::uint64_t shape_hash() const override { return base_->shape_hash(); }
  [[nodiscard]] Spot entrance() const override { return base_->entrance(); }
  [[nodiscard]] std::span<const Spot> open_spots() const override { return base_->open_spots(); }
  [[nodiscard]] std::span<const Spot> nooks() const override { return base_->nooks(); }
  [[nodiscard]] std::span<const Spot> gates() const override { return base_->gates(); }
  [[nodiscard]] const Grid* grid() const override { return nullptr; }

  [[nodiscard]] std::string name_of(Spot spot) const override {
    if (is_of_base(spot)) return base_->name_of(spot);
    const PlaceEntry* entry = index_->made_at(spot);
    return entry != nullptr ? entry->first.spot : std::string{kBeforeRoomKey};
  }

  [[nodiscard]] std::optional<Spot> find(std::string_view name) const override {
    if (zone().pattern_of(name) == nullptr) return base_->find(name);
    count_work(cost::kName);
    const PlaceState* state = index_->table->find({index_->level, std::string{name}});
    if (state == nullptr || !state->is_made() || index_->being_unmade.contains(spot_of_made_room(*state)))
      return std::nullopt;
    return spot_of_made_room(*state);
  }

  [[nodiscard]] const RoomDef* room(Spot spot) const override {
    if (is_of_base(spot)) return base_->room(spot);
    const PlaceEntry* entry = index_->made_at(spot);
    const RoomDef* pattern = entry != nullptr ? zone().pattern_of(entry->first.spot) : nullptr;
    return pattern != nullptr ? pattern : &no_room();
  }

  void ways_from(Spot from, std::vector<Way>& ways) const override {
    if (is_of_base(from)) {
      base_->ways_from(from, ways);
      if (index_->altered.empty()) return;
      const auto entry = index_->altered.find(base_->name_of(from));
      if (entry != index_->altered.end()) add_links(entry->second->second, ways);
      return;
    }
    ways.clear();
    const RoomDef& pattern = *room(from);
    if (&pattern == &no_room()) return;
    for (const ExitDef& exit : pattern.exits) {
      Way& way = ways.emplace_back(way_to(exit.name, exit.to));
      way.door = exit.door ? &*exit.door : nullptr;
      way.written = &exit;
    }
    add_links(index_->made_at(from)->second, ways);
  }

 private:
  [[nodiscard]] bool is_of_base(Spot spot) const { return spot.value < base_->spot_count(); }

  [[nodiscard]] Way way_to(std::string_view name, const PlaceRef& place) const {
    std::optional<Spot> spot;
    if (place.zone == zone().id)
      spot = place.spot.empty() && spot_count() > 0 ? entrance() : find(place.spot);
    return {.name = name, .to = spot, .away = spot ? nullptr : &place};
  }

  /// Whether an edit has removed its zone or its pattern.
  [[nodiscard]] bool is_asleep(const PlaceRef& place) const {
    const ZoneDef* there = find_in((*defs_)->zones, place.zone);
    if (there == nullptr) return true;
    if (there->pattern_of(place.spot) != nullptr) return false;
    if (place.spot.find(kBeforeRoomKey) == std::string::npos) return !there->has_places();
    count_work(cost::kGlance, there->rooms.size());
    return std::ranges::count(there->rooms, place.spot, &RoomDef::id) == 0;
  }

  /// A link takes the place of a written exit of its name.
  void add_links(const PlaceState& state, std::vector<Way>& ways) const {
    const auto written = std::ssize(ways);
    for (const std::shared_ptr<const RoomLink>& link : state.links) {
      if (is_asleep(link->to)) continue;
      const auto has_its_name = [&](const Way& way) { return lowercase(way.name) == lowercase(link->exit); };
      const auto old = std::find_if(ways.begin(), ways.begin() + written, has_its_name);
      if (old != ways.begin() + written) {
        *old = way_to(link->exit, link->to);
      } else {
        ways.push_back(way_to(link->exit, link->to));
      }
    }
  }

  std::shared_ptr<const Layout> base_;
  std::shared_ptr<const PlaceIndex> index_;
  const std::shared_ptr<const WorldDefs>* defs_;
};

}  // namespace

std::shared_ptr<const Layout> with_made_rooms(const Level& level, std::shared_ptr<const Layout> layout) {
  if (!level.places || layout->grid() != nullptr) return layout;
  return std::make_shared<const LayoutWithMadeRooms>(std::move(layout), level);
}

bool is_standing(Place place) {
  if (!place.level->places || place.level->grid() != nullptr) return true;
  return room_of(place) != &no_room() && !place.level->places->being_unmade.contains(place.spot);
}

}  // namespace riffle::world
