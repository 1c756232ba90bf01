#pragma once

// What the rules of CircleMUD keep with things and players.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/engine/state/handles.hpp"
#include "world/rulesets/circle/content/rules.hpp"

namespace riffle::world::circle {

/// How one item or monster has come to differ from its kind. It is saved.
struct Alterations {
  std::optional<Values> values;
  std::optional<EnumSet<ItemFlag>> flags;
  std::optional<int> heft;
  std::optional<int> value;
  std::optional<int> rent;
  std::optional<std::int64_t> timer_ends;  ///< As `hours_passed` counts.
  StatValues stats;
  std::vector<std::string> bars;
  std::string name;
  std::string aliases;
  std::string presence;
  std::string writing;
  CharacterId writer;
};

/// A player's. It is saved.
struct Career {
  Gold banked = 0;
  int quest_points = 0;
  std::optional<Vnum> quest;
  int quest_count = 0;  ///< These two are what is left of it.
  int quest_hours = 0;
  std::set<Vnum> quests_done;
  bool is_killer = false;
  bool is_thief = false;
};

/// Whom a monster has in mind. It starts afresh at a restart.
struct Grudges {
  struct Remembered {
    ThingId who;
    std::string command;  ///< In place of its memory trigger.
  };
  std::vector<ThingId> attackers;
  std::vector<Remembered> remembered;
  ThingId hunted;
};

/// A letter, a notice or a note that a player is writing.
struct Draft {
  enum class Kind : std::uint8_t { letter, notice, note };
  Kind kind = Kind::letter;
  std::string heading;  ///< Of a letter, whom it is for.
  ThingId on;
  std::string text;
};

}  // namespace riffle::world::circle
