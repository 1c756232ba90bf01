#pragma once

#include <memory>
#include <vector>

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

/// The first step that the player has yet to meet. Null if the quest is not under way, or has none left.
const StepDef* current_step(const Thing& player, const QuestDef& quest);
/// Toward that step's `count`.
int count_toward(const Thing& player, const QuestDef& quest, const StepDef& step);

/// A quest whose zone is missing is not among them, and waits.
std::vector<std::shared_ptr<const QuestDef>> quests_under_way(const World& world, const Thing& player);

Objection check_start(const World& world, const Thing& player, const QuestDef& quest);
/// Does nothing unless `check_start` allows it. The giver, if any, makes the offer.
void start_quest(World& world, Thing& player, const QuestDef& quest, const Thing* giver = nullptr);
void abandon_quest(World& world, Thing& player, const QuestDef& quest);

/// Counts so many toward the current step.
void advance_quest(World& world, Thing& player, const QuestDef& quest, int count = 1);
/// Meets the steps that hold as things stand, such as to carry something, and finishes it if none is left.
void review_quest(World& world, Thing& player, const QuestDef& quest);

}  // namespace riffle::world
