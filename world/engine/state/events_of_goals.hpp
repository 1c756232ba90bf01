#pragma once

#include "world/engine/state/event_parts.hpp"
#include "world/engine/state/events_of_fights.hpp"

namespace riffle::world {

// Goals

struct Summary {
  int depth = 1;
  Gold gold = 0;
  std::int64_t kills = 0;
  std::int64_t turns = 0;
  std::int64_t score = 0;
  std::optional<std::size_t> rank;  ///< In the high scores, from 1.
  bool is_peaceable = false;        ///< The adventure has one level, and nothing to fight.
};
/// How much of a goal's reward a winner has earned.
enum class Desert : std::uint8_t { full, diminished, worn_out, took_no_part };
/// What a player carried off from an adventure has not been replaced.
struct SpoilsMissed {
  ThingId player;
};
struct GoalTakenUp {
  ThingId player;
};
struct GoalEnded {
  ThingId player;
  const GoalDef* goal = nullptr;
  bool won = false;
  Summary summary;
  std::string adventure;
  Desert desert = Desert::full;
};
struct LifeEnded {
  Killed death;
  Summary summary;
  const GoalDef* lost_goal = nullptr;
  std::string adventure;
};
struct LevelCleared {
  Level* level = nullptr;
};
/// A hero has spent a move on making for the goal.
struct GoalPursued {
  ThingId hero;
};

// Runs

struct RunBegan {
  ThingId player;
};
struct Descended {
  ThingId player;
  ThingId first;  ///< Who took the stairs, if anyone did.
};
struct ShuffleIsNear {
  Level* level = nullptr;
  int turns = 0;
};
struct CardKept {
  ThingId player;
  ThingId card;
};
struct DiedInRun {
  Killed death;
};
/// Its listeners find the player outside, with their own life.
struct RunEnded {
  ThingId player;
  std::string zone;
  Summary summary;
  std::optional<Date> day;
  std::optional<std::size_t> rank_of_day;
  bool is_scored = true;
  bool was_in_company = false;
  std::string new_title;
};

// Quests

struct QuestStarted {
  ThingId player;
  const QuestDef* quest = nullptr;
  ThingId giver;
};

struct StepMet {
  ThingId player;
  const QuestDef* quest = nullptr;
  const StepDef* step = nullptr;
};

/// The player is to be told where they stand in it.
struct QuestAdvanced {
  ThingId player;
  const QuestDef* quest = nullptr;
};

struct QuestFinished {
  ThingId player;
  const QuestDef* quest = nullptr;
};

/// A quest's reward, or what comes with a class, is due.
struct Earned {
  ThingId player;
  const Effects* effects = nullptr;
  int times_put_off = 0;
};

}  // namespace riffle::world
