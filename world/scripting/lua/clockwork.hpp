#pragma once

#include "world/scripting/lua/scripts.hpp"

namespace riffle::world {

/// Keeps the scripts' appointments: timers, `every`, the hours and waits. A level that nobody is in has none
/// but its timers.
class Clockwork {
 public:
  Clockwork(Scripts& scripts, const CommandSet& commands) : scripts_(scripts), commands_(commands) {}

  /// Finds all the saved timers, and all the pulses of levels that are awake.
  void wind_all(World& world);
  /// The same for a player who is back, whose timers have waited for them.
  void wind_timers_of(World& world, const Thing& player);
  /// Starts the pulses of what the chain has brought into levels that are awake.
  void wind_newcomers(World& world);
  /// Has the handlers of a level's reset, other than its zone's own, run one at a time.
  void queue_reset(World& world, Level& level);

  void run_next(World& world);
  void set_alarm(World& world) const;

 private:
  void wind_timers(const ScriptStateOwner& owner, const ScriptState& script_state);
  void wind_level(World& world, Level& level);
  void run_timer(World& world, ZoneScript& script, const Job& job);
  void run_pulse(World& world, Job job);

  Scripts& scripts_;
  const CommandSet& commands_;
};

}  // namespace riffle::world
