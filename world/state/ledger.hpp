#pragma once

#include <set>
#include <vector>

#include "world/state/level.hpp"

namespace riffle::world {

/// Notes what has changed since the last save, and who must not be told of it yet.
struct Ledger {
  SaveSerial pending{1};
  SaveSerial committed;
  SaveSerial last_entry;  ///< The batch with the last change to a book.
  bool urgent = false;
  bool step_is_precious = false;
  Tick clock_saved_at = kLongAgo;

  std::vector<ThingId> things;
  std::vector<ThingId> players;
  std::set<LevelKey> levels;
  std::set<RecordKey> entries;
  Changes removals;
  std::vector<Level*> levels_with_unsaved_places;

  // Routine changes, which are saved within a second.
  void note(Thing& thing);
  void note(const Level& level) { levels.insert(level.key); }
  void note_position(Thing& creature);
  void note_maps(Thing& player);

  /// A change to what someone owns or has earned. Whoever could learn of it waits for the commit: those told
  /// during this step, the player who holds `thing`, and whoever perceives its place.
  void note_precious(Thing& thing);
  void make_urgent() { urgent = step_is_precious = true; }
  void note_entry(const RecordKey& key);

  void mark_unsaved(Place place, SaveSerial serial);
  void commit(SaveSerial serial);
  [[nodiscard]] bool has_changes() const;

 private:
  void note_player(Thing& player, bool Character::* flag);
};

}  // namespace riffle::world
