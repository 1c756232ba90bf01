#pragma once

#include <set>
#include <vector>

#include "world/engine/state/character.hpp"
#include "world/engine/state/level.hpp"

namespace riffle::world {

/// The one way to change saved state. It notes what has changed since the last save, and who must not be
/// told of it yet.
///
/// A change to what a saved player owns or has earned is committed before anyone learns of it: those told
/// during the step, the player who holds the thing, and whoever perceives its place. Any other change is
/// saved within a second. What an `edit` returns is for use at once, and is not to be kept.
class Ledger {
 public:
  ThingState& edit(Thing& thing);
  int& edit_burned(Thing& light);
  Body& edit_body(Thing& creature);
  CharacterRecord& edit_record(Thing& player);
  Preferences& edit_preferences(Thing& player);
  Journey& edit_journey(Thing& player);
  std::vector<MapMemory>& edit_maps(Thing& player);
  LevelState& edit(Level& level);

  /// Holds back all that is told during this step until the next commit.
  void commit_before_telling() { is_urgent_ = step_awaits_commit_ = true; }
  /// Holds back whoever perceives `place` until that batch has committed.
  void hold_back_viewers(Place place, SaveSerial serial);
  /// Returns whether what was told during the step has to wait.
  bool end_step() { return std::exchange(step_awaits_commit_, false); }

  [[nodiscard]] bool step_awaits_commit() const { return step_awaits_commit_; }
  [[nodiscard]] bool is_urgent() const { return is_urgent_; }
  [[nodiscard]] bool has_changes() const;
  [[nodiscard]] std::size_t changed_things() const { return unsaved_things_.size(); }
  [[nodiscard]] SaveSerial pending() const { return pending_; }

  /// All that has changed since the last call.
  struct Page {
    SaveSerial serial;
    std::vector<Thing*> things;
    std::vector<ThingId> players;
    std::set<LevelKey> levels;
    std::vector<ThingSerial> removed_things;
    std::vector<LevelKey> removed_levels;
    std::vector<ForgottenMap> forgotten_maps;
    std::vector<CharacterId> removed_characters;
  };
  Page turn_page(const Things& things);
  void committed(SaveSerial serial);
  /// Putting things where their rows say they are has changed nothing.
  void forget_changes(FromRow right, const Things& things);

  // For the functions of this folder that make, move and destroy.
  void note_new_player(Thing& player);
  void note_position(Thing& thing);
  /// If a saved player owns `thing`, whoever could learn of a change to it waits for the commit.
  void guard(Thing& thing);
  void note_level(const LevelKey& key) { page_.levels.insert(key); }
  void note_removed(ThingSerial thing) { page_.removed_things.push_back(thing); }
  void note_removed(const LevelKey& key);
  void note_erased(const Thing& player);
  void note_forgotten(ForgottenMap map) { page_.forgotten_maps.push_back(std::move(map)); }
  void let_go_of(const Level& level) { std::erase(levels_holding_back_, &level); }

 private:
  void note_row(Thing& thing);
  void note_player(Thing& player, bool Character::Unsaved::* part);

  SaveSerial pending_{1};
  SaveSerial committed_;
  bool is_urgent_ = false;
  bool step_awaits_commit_ = false;
  Page page_;
  std::vector<ThingId> unsaved_things_;
  std::vector<Level*> levels_holding_back_;
};

}  // namespace riffle::world
