#pragma once

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include "world/engine/state/agenda.hpp"
#include "world/engine/state/script_state.hpp"

namespace riffle::world::circle {

/// One zone's share of something that is done at intervals.
struct Chore {
  enum class Kind : std::uint8_t { monsters, random_triggers, hour };
  Kind kind = Kind::monsters;
  std::string zone;
};

/// What the zones with a `circle` have under way. None of it is saved, and it follows from what is.
struct Pulses {
  Booking alarm;
  std::optional<Tick> next_round;
  std::optional<Tick> next_monsters;
  std::optional<Tick> next_random;
  std::optional<Tick> next_hour;
  std::deque<Chore> chores;
  std::set<std::string, std::less<>> awake;  ///< The zones that have or lately had a player.
  std::map<std::string, std::int64_t, std::less<>> asleep_since;  ///< As `hours_passed` counts.
  std::vector<ThingId> fighters;
  std::vector<ThingId> whirling;
  std::vector<std::string> zones_to_reset;

  std::multimap<Tick, ScriptStateOwner> waits;
  std::vector<std::pair<ScriptStateOwner, Vnum>> running;  ///< The innermost trigger is last.
  std::set<ThingId> global_owners;                         ///< Those whose triggers run in empty zones too.
  std::vector<Vnum> global_rooms;
  std::unordered_map<std::uint64_t, ThingId> by_serial;  ///< Those that a trigger may hold the id of.
  std::map<Vnum, Tick> last_complaints;
};

}  // namespace riffle::world::circle
