#pragma once

#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <vector>

#include "world/layout/layout.hpp"
#include "world/state/thing.hpp"

namespace riffle::world {

/// In a room, a door is known by its exit. On a grid it fills its cell, and `exit` is empty.
struct DoorKey {
  Spot spot;
  std::string exit;
  auto operator<=>(const DoorKey&) const = default;
};

/// The things that lie in a level's places. Only places that hold something take memory.
class Occupancy {
 public:
  /// Only while it is empty.
  void fit(const Layout& layout) { grid_ = layout.grid(); }
  void add(Thing& thing);
  void remove(Thing& thing);

  /// In order of arrival. These lists are copies, so things may move while one is walked.
  [[nodiscard]] std::vector<Thing*> at(Spot spot) const;
  /// On a grid, within `radius` steps of `center`.
  [[nodiscard]] std::vector<Thing*> near(Point center, int radius) const;
  [[nodiscard]] std::vector<Thing*> all() const;

  template <class Test>
  [[nodiscard]] Thing* first_at(Spot spot, const Test& test) const {
    const auto bucket = buckets_.find(bucket_of(spot));
    if (bucket == buckets_.end()) return nullptr;
    for (Thing* thing : bucket->second) {
      if (thing->place().spot == spot && test(*thing)) return thing;
    }
    return nullptr;
  }

 private:
  static constexpr int kBucketSide = 16;
  [[nodiscard]] std::uint32_t bucket_of(Spot spot) const;

  const Grid* grid_ = nullptr;
  std::unordered_map<std::uint32_t, std::vector<Thing*>> buckets_;  ///< A room, or a square of cells.
};

/// What is saved of a level, besides the things in it.
struct LevelState {
  Seed seed;
  DealNumber deal;
  std::uint64_t resets = 0;
  int slain = 0;  ///< Hostile monsters, since the last reset.
  int rescued = 0;
  std::map<DoorKey, DoorState> doors;  ///< Those that are not as a reset leaves them.
  std::set<OnceMark> spent_effects;
  std::optional<Tick> next_reset;
  std::optional<Tick> closes_at;  ///< In an instance whose members are all away.
};

/// One zone, alive in one instance.
struct Level {
  LevelKey key;
  std::shared_ptr<const ZoneDef> zone;
  std::shared_ptr<const Layout> layout;
  Saved<LevelState> state;
  Rng luck;   ///< Fights and effects.
  Rng whims;  ///< Monsters' minds.

  Occupancy things;
  std::vector<Thing*> players;
  std::vector<Thing*> watchers;  ///< Players elsewhere, who see all of it.
  int hostiles = 0;
  bool was_started = false;                   ///< A watcher has set it going.
  bool is_closing = false;                    ///< Nothing can be sent to it any more.
  std::map<Spot, SaveSerial> unsaved_places;  ///< Where something can be seen that is not yet committed.

  Booking reset_timer;
  Booking sweep_timer;
  Booking trickle_timer;

  [[nodiscard]] const Grid* grid() const { return layout->grid(); }
  [[nodiscard]] bool takes_turns() const { return zone->clock == Clock::turns; }
  [[nodiscard]] bool is_seen() const { return !players.empty() || !watchers.empty(); }
  [[nodiscard]] bool is_awake() const { return was_started || !players.empty(); }
  /// Whether its monsters are moving by the clock.
  [[nodiscard]] bool is_running() const {
    return !takes_turns() && (zone->waits_to_be_started() ? was_started : is_awake());
  }
  [[nodiscard]] std::vector<Way> ways_from(Spot spot) const;

  [[nodiscard]] DoorKey door_key(Spot from, const Way& way) const;
  /// `open` for a way with no door.
  [[nodiscard]] DoorState door_state(Spot from, const Way& way) const;
  /// On a grid.
  [[nodiscard]] bool is_shut(Spot cell) const;
};

/// Only for a cell of a grid.
inline Point point_of(Place place) { return place.level->grid()->point_of(place.spot); }
/// Null on a grid.
inline const RoomDef* room_of(Place place) { return place.level->layout->room(place.spot); }
/// Whether it is one of a maze's rooms that all share one text.
inline bool is_generated_room(Place place) {
  const auto& maze = place.level->layout->zone().maze;
  return maze && room_of(place) == &maze->room;
}
inline SavedPlace saved_form(Place place) {
  return {place.level->key, place.level->layout->name_of(place.spot)};
}
bool is_peaceful(Place place);

}  // namespace riffle::world
