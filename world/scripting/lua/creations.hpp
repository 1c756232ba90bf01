#pragma once

#include <map>

#include "world/scripting/lua/journal.hpp"
#include "world/scripting/lua/scripts.hpp"

namespace riffle::world {

/// How far one player has got through the handlers of `created`. The run of each sets the state as it ends.
struct CreationProgress {
  enum class State : std::uint8_t { due, running, cut_short, failed };
  State state = State::due;
  std::size_t next_handler = 0;
  Journal journal;  ///< Of the handlers that have ended. They all stand or fall together.
};

/// Runs the handlers of `created` one after another, for each player who has a `Creation`.
class Creations {
 public:
  Creations(Scripts& scripts, const CommandSet& commands) : scripts_(scripts), commands_(commands) {}

  /// It changes nothing for a player whose creation is under way.
  void add(const Thing& player) { by_player_.try_emplace(player.id); }
  /// Goes on with each whose handler has ended, and starts again each that was cut short. The queue of
  /// consequences must be held.
  void advance(World& world);
  /// For a player who leaves the game, after the runs that were asking them have been dropped.
  void abandon(World& world, const Thing& player);

 private:
  /// Returns whether the creation has ended.
  bool go_on_with(World& world, Thing& player, CreationProgress& progress);

  Scripts& scripts_;
  const CommandSet& commands_;
  std::map<ThingId, CreationProgress> by_player_;
};

}  // namespace riffle::world
