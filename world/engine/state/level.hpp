#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "world/base/work.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/engine/state/crowds.hpp"
#include "world/engine/state/events.hpp"
#include "world/engine/state/occupancy.hpp"
#include "world/engine/state/place_state.hpp"
#include "world/engine/state/run_state.hpp"
#include "world/engine/state/thing.hpp"
#include "world/space/layout/altered_layout.hpp"
#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// In a room, a door is known by its exit. On a grid it fills its cell, and `exit` is empty.
struct DoorKey {
  Spot spot;
  std::string exit;
  auto operator<=>(const DoorKey&) const = default;
};

/// One player's part in one deal of an adventure, over the attempts that have ended.
struct Share {
  CharacterId player;
  std::int64_t turns = 0;
  bool has_fought = false;
  bool is_paid = false;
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
  Origin origin;                  ///< Of whoever opened its instance.
  bool is_half_stocked = false;
  std::int64_t hour_kept = 0;  ///< The last for which spawns with `hours` have come and gone.
  std::vector<WallChange> walls;
  std::map<std::string, ScriptState, std::less<>>
      script_states;          ///< By the names of places, and its own under "".
  std::vector<Share> shares;  ///< These two are kept by the first level of an adventure.
  Gold carried_out = 0;
  std::optional<Dungeon> dungeon;
  std::uint32_t last_unmade_room = 0;  ///< No room that is gone had a higher number.
};

/// Whether it has a share or a score of theirs.
bool remembers(const LevelState& state, CharacterId player);
void forget_player(LevelState& state, CharacterId player);

/// What choosing places for spawns has learned so far.
struct Placing {
  std::size_t nooks_used = 0;
  /// Rooms that hold too much to be searched for traps again and again. A spawn of traps empties it.
  std::set<Spot> safe_heaps;
};

/// The things that still count toward one spawn.
struct Survivors {
  std::size_t count = 0;
  std::vector<ThingId> listed;  ///< Those of them that have to be seen to.
};

/// How far a level's spawns have been topped up, when that is too much work for one tick.
struct Stocking {
  std::optional<Rng> rng;
  std::vector<Survivors> alive;  ///< What counted toward each spawn when this began.
  std::size_t spawn = 0;         ///< The one in hand.
  std::size_t done = 0;          ///< Of that one's: first those that were alive, and then new ones.
  Placing placing;
  std::vector<Event> news;  ///< For when it is finished.
};

/// One zone, alive in one instance.
struct Level {
  LevelKey key;
  std::shared_ptr<const ZoneDef> zone;
  std::shared_ptr<const Layout> layout;
  std::shared_ptr<const Layout> dealt;  ///< The same, before any of its walls were moved.
  std::shared_ptr<PlaceIndex> places;   ///< Null until a script makes or alters a room.
  Saved<LevelState> state;
  Rng combat_rng;  ///< Fights and effects.
  Rng ai_rng;      ///< Monsters' minds.

  Occupancy things;
  std::vector<Thing*> players;
  std::vector<Thing*> watchers;  ///< Players elsewhere, who see all of it.
  int hostiles = 0;
  bool was_started = false;                                ///< A watcher has set it going.
  bool is_closing = false;                                 ///< Nothing can be sent to it any more.
  bool is_closed = false;                                  ///< To players.
  Extensions extensions;                                   ///< None of them is saved.
  const std::shared_ptr<const WorldDefs>* defs = nullptr;  ///< The world's, for the rules that hold in it.
  std::map<Spot, SaveSerial> unsaved_places;  ///< Where something can be seen that is not yet committed.

  Booking reset_timer;
  Booking sweep_timer;
  Booking trickle_timer;
  Booking stocking_timer;
  Booking traffic_timer;
  std::unique_ptr<Stocking> stocking;
  std::vector<Traffic> traffic;

  [[nodiscard]] const Grid* grid() const { return layout->grid(); }
  [[nodiscard]] bool takes_turns() const { return zone->clock == Clock::turns; }
  [[nodiscard]] bool is_run() const { return zone->run && state->dungeon; }
  [[nodiscard]] int depth() const { return state->dungeon ? state->dungeon->depth : zone->depth; }
  [[nodiscard]] bool is_seen() const { return !players.empty() || !watchers.empty(); }
  [[nodiscard]] bool is_awake() const { return was_started || !players.empty(); }
  /// Whether its monsters are moving by the clock, each at its own pace.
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

inline const Rulebook& rules_of(const Level& level) { return (*level.defs)->rules_in(*level.zone); }
inline const Ruleset& ruleset_of(const Level& level) { return *rules_of(level).ruleset; }
/// Between blows in `realtime`.
inline Ticks round_in(const Level& level) {
  return level.zone->round.value_or(ruleset_of(level).traits.usual_round());
}
/// Only for a cell of a grid.
inline Point point_of(Place place) { return place.level->grid()->point_of(place.spot); }
/// Null in rooms, and on plain floor.
inline const TerrainDef* terrain_at(Place place) {
  const Grid* grid = place && !place.level->zone->terrain.empty() ? place.level->grid() : nullptr;
  return grid != nullptr ? grid->terrain(place.spot) : nullptr;
}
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
/// Null unless the place is a player's house.
const House* house_in(Place place);
inline bool keeps_items(Place place) {
  return place && room_of(place) != nullptr && (room_of(place)->keeps_items || house_in(place) != nullptr);
}
/// For a thing that lies in a place. A corpse decays anywhere.
inline bool is_safe_from_sweeping(const Thing& thing) {
  return thing.kind != ThingKind::corpse && keeps_items(thing.place());
}
/// Null unless a script has made or altered the room.
const PlaceState* place_state_of(Place room);
/// Null unless it is a made room, in which something has happened that the next reset undoes.
const SinceReset* since_reset_in(const Level& level, Spot spot);
/// These two give what a script has set, or else what is written. They are not for the cells of a grid.
Text room_title(Place room);
Text room_description(Place room);
}  // namespace riffle::world
