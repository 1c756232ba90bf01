#pragma once

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include "world/engine/state/agenda.hpp"
#include "world/engine/state/script_state.hpp"
#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world {
struct World;
}

namespace riffle::world::circle {

/// One level's share of something that is done at intervals.
struct Chore {
  enum class Kind : std::uint8_t { monsters, random_triggers, hour };
  Kind kind = Kind::monsters;
  LevelKey level;
};

/// It is given a thing that still exists, but may since have moved or died.
using Routine = void (*)(World&, Thing&);

/// The things that are still to have something done for them, which was too much work for one step.
struct Backlog {
  Routine routine = nullptr;
  std::vector<ThingId> things;  ///< The next one is last.
};

/// What the ruleset has under way. None of it is saved, and it follows from what is.
struct Pulses {
  Booking alarm;
  std::optional<Tick> next_round;
  std::optional<Tick> next_monsters;
  std::optional<Tick> next_random;
  std::optional<Tick> next_hour;
  std::deque<Chore> chores;
  std::deque<Backlog> backlogs;
  std::set<LevelKey> awake;                       ///< The levels that have or lately had a player.
  std::map<LevelKey, std::int64_t> asleep_since;  ///< As `hours_passed` counts.
  std::vector<ThingId> whirling;
  std::vector<ThingId>
      struck_this_turn;  ///< Where time passes by turns, those who have had their blow of this round.

  // Each of these is seen to when the chain ends.
  std::vector<LevelKey> levels_to_reset;
  std::vector<ThingId> newly_made;
  std::vector<ThingId> used_up;

  std::multimap<Tick, ScriptStateOwner> waits;
  std::vector<std::pair<ScriptStateOwner, Vnum>> running;  ///< The innermost trigger is last.
  std::set<ThingId> global_owners;                         ///< Those whose triggers run in empty zones too.
  std::vector<Vnum> global_rooms;
  std::unordered_map<std::uint64_t, ThingId> by_serial;  ///< Those that a trigger may hold the id of.
  /// So may a saved variable, of any that was there at the start. These are in the order of their serials.
  std::vector<std::pair<std::uint64_t, ThingId>> first_things;
  std::unordered_map<std::uint64_t, SavedPlace> unnumbered_places;  ///< Those too, by a hash of their names.
  std::map<Vnum, Tick> last_complaints;
};

}  // namespace riffle::world::circle
