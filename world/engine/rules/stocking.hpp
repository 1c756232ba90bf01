#pragma once

#include <optional>
#include "world/engine/state/world.hpp"

// Bringing a level's spawns up to their counts. Where that is much work, it goes on over several ticks.

namespace riffle::world {

/// With no `rng` of its own, it draws on the level's `ai_rng`. It takes the place of one that is under way.
void top_up(World& world, Level& level, std::optional<Rng> rng = {});
void go_on_stocking(World& world, Level& level);

/// At once, or else when the level is fully stocked. Whoever is waiting for it is told once that is saved.
void emit_when_stocked(World& world, Level& level, Event event);
/// For a level that is no longer among the world's.
void give_up_stocking(World& world, Level& level);
/// Whether a reset or an edit of it is being carried out over several ticks.
bool is_in_flux(const Level& level);
/// Whether that holds for any level of the adventure, so that spawns may be still to come.
bool is_being_stocked(const World& world, const Level& level);

/// Counts a level's things off against the spawns of a zone.
class SpawnQuota {
 public:
  explicit SpawnQuota(const ZoneDef& zone);
  /// False for a thing whose spawn is gone from the zone, or has all that it allows.
  bool admits(const Thing& thing, const Level& level);

 private:
  std::string prefix_;
  std::map<std::string, int, std::less<>> left_;
};

/// Removes what counts toward no spawn of the zone as it now is.
void remove_orphans(World& world, Level& level);
/// Has spawns with `hours` come and go, as of now.
void keep_hours(World& world, Level& level);
/// Brings back one of each spawn that is due.
void trickle(World& world, Level& level);

}  // namespace riffle::world
