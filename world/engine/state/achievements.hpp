#pragma once

#include <map>
#include <set>
#include <string>

#include "world/base/boxed_tree.hpp"
#include "world/content/definitions/effect_def.hpp"
#include "world/engine/state/script_state.hpp"

namespace riffle::world {

/// What a summary counts: a life, or one attempt at a goal.
struct Tally {
  std::int64_t kills = 0;
  std::int64_t first_turn = 0;
};

struct QuestProgress {
  bool is_under_way = false;
  std::set<std::string, std::less<>> steps_met;  ///< These two go by the steps' ids.
  std::map<std::string, int, std::less<>> counts;
  int times_finished = 0;
  Tick finished_at;
};

/// What a game's own rules have rolled for a player, of one stat or of health, mana or practices.
struct Grown {
  std::optional<int> start;
  int gained = 0;
  int level = 1;  ///< Up to which its growth has been rolled.

  bool operator==(const Grown&) const = default;
};

/// All that a player has become by playing. It waits outside while they are in a run.
struct Achievements {
  std::int64_t experience = 0;
  int level_kept = 0;  ///< That they have whatever experience they lose.
  Tally life;
  std::int64_t earlier_kills = 0;  ///< In the lives before this one.
  BoxedNames spells;               ///< Those that were taught.
  BoxedNames flags;
  BoxedByName<QuestProgress> quests;
  ScriptState script_state;

  std::string class_id;  ///< The id of their class.
  NamedValues<Grown> growth;
  StatValues practiced;  ///< Percent, by the skill's key.
  int practices_spent = 0;
  Extensions extensions;
};

}  // namespace riffle::world
