#pragma once

// What the rules of CircleMUD keep with things and players.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/base/calendar.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/state/handles.hpp"
#include "world/rulesets/circle/content/rules.hpp"
#include "world/rulesets/circle/dg/frame.hpp"

namespace riffle::world::circle {

/// How one item has come to differ from its kind, besides its `Alterations`, among which it is saved.
struct ItemChanges {
  std::optional<Values> values;
  std::optional<EnumSet<ItemFlag>> flags;
  std::optional<int> rent;
  std::optional<std::int64_t> timer_ends;  ///< As `hours_passed` counts.
  SmallList<SmallString> bars;
  std::string writing;
  CharacterId writer;
  bool operator==(const ItemChanges&) const = default;
};

/// It is saved among a player's achievements.
struct Career {
  Gold banked = 0;
  int quest_points = 0;
  std::optional<Vnum> quest;
  int quest_count = 0;  ///< These two are what is left of it.
  int quest_hours = 0;
  std::set<Vnum> quests_done;
  bool is_killer = false;
  bool is_thief = false;
  std::optional<Tick> born;  ///< It is before tick 0 for one who is older than this world.
  int birthdays = 0;         ///< As last counted from `born`. They are added to the stat `age`.
  Ticks played;
  Date last_seen;
  ThingSerial seat;  ///< The furniture that they last got onto. Only `seat_of` knows if they are still on it.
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

/// A trigger that is waiting to go on.
struct WaitingTrigger {
  Vnum trigger;
  std::uint64_t fingerprint = 0;  ///< Of its lines, so that it does not go on in the middle of others.
  Tick due;
  dg::Frame frame;
  bool operator==(const WaitingTrigger&) const = default;
};

/// It is saved with the script state of a thing or a place.
struct Attachments {
  std::optional<std::vector<Vnum>> attached;  ///< In place of those of its definition.
  std::vector<WaitingTrigger> waiting;
  bool operator==(const Attachments&) const = default;
};

/// A level's, while it is awake.
struct Gloom {
  bool is_night = false;
  std::set<Spot> darkened;  ///< By a spell.
};

/// How much of a game hour a creature has lived, where time passes by turns.
struct HourGlass {
  Ticks run;
};

}  // namespace riffle::world::circle
