#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/base/calendar.hpp"
#include "world/engine/state/achievements.hpp"
#include "world/engine/state/borrowed_life.hpp"
#include "world/engine/state/creature.hpp"

// What is saved of a run: with its level, with each player in it, and with those who have been in one.

namespace riffle::world {

/// What a board says of a score, besides how it ended.
struct Marks {
  bool has_seen_deal = false;  ///< The day's deal was known to their address, or to one of their group.
  bool is_aided = false;       ///< By a builder's command.
};

struct Runner {
  CharacterId id;
  std::string name;
  std::int64_t score = 0;  ///< Once their own run has ended.
  int turns = 0;           ///< On this level.
};

/// A run has one level, which is dealt anew at each stair.
struct Dungeon {
  Seed seed;  ///< Of all its levels and hands.
  std::optional<Date> day;
  int depth = 1;
  int turns_to_shuffle = 0;
  int shuffles = 0;             ///< Of this level.
  std::vector<Runner> runners;  ///< All who have come in.
  Marks marks;
};

/// One player's part in a run.
struct Run : BorrowedLife {
  std::string zone;
  InstanceId instance;
  std::optional<Date> day;
  int depth = 1;
  int cards_kept = 0;
  bool has_begun = false;  ///< They have taken a turn, so their class is settled.
  bool is_scored = true;
  bool is_over = false;  ///< Summed up. It lasts no longer than one chain after that.
  Marks marks;
};

/// What comes back out of the runs of one zone.
struct RunRecord {
  std::int64_t best = 0;
  std::optional<Date> last_daily;
  std::string class_id;  ///< The last that they played.
};

}  // namespace riffle::world
