#include "world/engine/rules/goals.hpp"

#include <algorithm>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/rules/rewards.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/rules/scores.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// All that was collected is handed over, but for a winner's surplus.
void pay_up(World& world, Thing& player, const GoalDef& goal, bool is_paid) {
  const Gold collected = record_of(player).attempt->collected;
  const Gold due = is_paid ? std::min(collected, goal.gold) : 0;
  const Gold kept = is_paid ? diminished(world, player, collected - due) : 0;
  spend(world, player, due);
  levy_gold(world, player, collected - due - kept);
}

void conclude(World& world, Thing& player, const Level& level, const GoalDef& goal, bool won) {
  const Desert desert = won ? desert_of(world, player, level, goal) : Desert::full;
  const bool is_paid = won && desert != Desert::took_no_part;
  const Wording if_unpaid =
      won ? wording<"scores.ending.looked_on", "looked on"> : wording<"scores.ending.gave_up", "gave up">;
  const std::string ending = is_paid ? worded<"scores.ending.won", "won">() : if_unpaid();
  world.emit(GoalEnded{player.id, &goal, won, sum_up(world, player, *level.zone, ending, is_paid),
                       level.zone->adventure(), desert});
  const Gold reward = is_paid ? diminished(world, player, goal.reward) : 0;
  const std::int64_t experience = is_paid ? diminished(world, player, goal.experience) : 0;
  if (goal.kind == GoalKind::gold && level.key.instance != InstanceId{}) {
    Gold& carried_out = world.ledger.edit(head_of(world, level)).carried_out;
    carried_out = std::min(carried_out + collected_by(player), kMostGold);
  }
  if (goal.pay) pay_up(world, player, goal, is_paid);
  settle_attempt(world, player, level, is_paid);
  world.ledger.edit_record(player).attempt->over = true;
  award_gold(world, player, reward);
  gain_experience(world, player, experience);
}

void all_inside_win(World& world, const Level& level, const GoalDef& goal) {
  for (const Level* part : adventure_levels(world, level)) {
    for (Thing* player : part->players) {
      if (is_attempting(*player)) conclude(world, *player, *part, goal, true);
    }
  }
}

/// Whether a hostile monster of that adventure has gone in the chain that is running.
bool was_just_fought_in(const World& world, const Level& level) {
  return std::ranges::any_of(world.chain.queue, [&](const Chain::Link& link) {
    const auto* removed = std::get_if<Removed>(&link.event);
    return removed != nullptr && are_in_one_adventure(removed->place.level, &level) &&
           world.things.find_even_if_gone(removed->thing)->is_hostile();
  });
}

bool is_met_by_leaving(const World& world, const Thing& player, const GoalDef& goal, const Move& move) {
  const Level& level = *move.from.level;
  if (goal.kind == GoalKind::reach)
    return goal.place->zone == move.to.level->key.zone && goal.place->zone != level.key.zone;
  const GoalProgress progress = goal_progress(world, player, move.from);
  if (progress.done < progress.needed || (goal.kind == GoalKind::clear && is_being_stocked(world, level)))
    return false;
  // To walk through a shared zone that others have cleared is no win.
  return goal.kind != GoalKind::clear || level.zone->is_private || was_just_fought_in(world, level);
}

void set_captives_free(World& world, const Thing& player, const GoalDef& goal, Place exit) {
  for (Thing* follower : followers_of(world, player, exit)) {
    if (follower->monster->key != goal.monster->key) continue;
    ++world.ledger.edit(*exit.level).rescued;
    dissolve(world, *follower);
  }
}

/// A player who is back where their zone went missing goes on with the attempt that they had.
bool resume_from_bookmark(World& world, Thing& player) {
  const Boxed<Bookmark>& bookmark = record_of(player).bookmark;
  if (!bookmark || !are_in_one_adventure(world.level(bookmark->place.level), player.place().level))
    return false;
  CharacterRecord& record = world.ledger.edit_record(player);
  record.attempt = bookmark->attempt;
  record.bookmark.reset();
  return true;
}

}  // namespace

bool is_attempting(const Thing& player) {
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  return attempt && !attempt->over;
}

bool take_up_goal(World& world, Thing& player) {
  const bool is_resumed = resume_from_bookmark(world, player);
  const ZoneDef& zone = *player.place().level->zone;
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  const bool has_goal = zone.is_for_players() && goal_at(world, *player.place().level) != nullptr;
  if (attempt && (!has_goal || attempt->adventure != zone.adventure()))
    world.ledger.edit_record(player).attempt.reset();
  if (!has_goal) return false;

  const bool is_new = !attempt;
  if (is_new) {
    world.ledger.edit_record(player).attempt =
        Attempt{.adventure = zone.adventure(),
                .tally = {.first_turn = player.character->journey->turns},
                .deepest = zone.depth,
                .over = has_been_paid(world, player, *player.place().level)};
    if (!attempt->over) remove_spoils(world, player, *player.place().level);
  }
  if (attempt->deepest < zone.depth) world.ledger.edit_record(player).attempt->deepest = zone.depth;
  if (is_new || is_resumed) world.emit(GoalTakenUp{player.id});
  return is_new || is_resumed;
}

void forfeit_goal(World& world, Thing& player, const Level& level) {
  if (!record_of(player).attempt) return;
  const GoalDef* goal = goal_at(world, level);
  if (goal != nullptr && is_attempting(player)) conclude(world, player, level, *goal, false);
  world.ledger.edit_record(player).attempt.reset();
}

void leave_goal(World& world, Thing& player, const Move& move) {
  const Level& level = *move.from.level;
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  if (!attempt || attempt->adventure != level.zone->adventure()) return;
  const GoalDef* goal = goal_at(world, level);
  if (goal != nullptr && is_attempting(player)) {
    if (is_met_by_leaving(world, player, *goal, move)) conclude(world, player, level, *goal, true);
    if (goal->kind == GoalKind::rescue) set_captives_free(world, player, *goal, move.from);
  }
  forfeit_goal(world, player, level);
}

bool would_forfeit_by_leaving(const World& world, const Thing& player) {
  const GoalDef* goal = is_attempting(player) ? goal_at(world, *player.place().level) : nullptr;
  if (goal == nullptr || goal->kind == GoalKind::reach || !player.place().level->zone->is_private)
    return false;
  if (goal->kind == GoalKind::gold && collected_by(player) == 0) return false;
  const GoalProgress progress = goal_progress(world, player, player.place());
  return progress.done > 0 && progress.done < progress.needed;
}

void check_arrival(World& world, Thing& player) {
  if (!is_attempting(player) || world.storage_stalled) return;
  const Level& level = *player.place().level;
  const GoalDef* goal = goal_at(world, level);
  if (goal == nullptr) return;
  if (goal->kind == GoalKind::reach && goal_spot(world, level) == player.place().spot)
    return conclude(world, player, level, *goal, true);
  if (const RoomDef* room = room_of(player.place()); room != nullptr && room->ending)
    forfeit_goal(world, player, level);
}

void check_cleared(World& world, Level& level) {
  const GoalDef* goal = goal_at(world, level);
  if (goal == nullptr || goal->kind != GoalKind::clear || level.hostiles > 0 ||
      is_being_stocked(world, level))
    return;
  const auto is_clear = [](const Level* part) { return part->hostiles == 0; };
  if (std::ranges::all_of(adventure_levels(world, level), is_clear))
    return all_inside_win(world, level, *goal);
  world.emit(LevelCleared{&level});
}

void sum_up_death(World& world, Thing& player, const Killed& death) {
  if (record_of(player).run) {
    world.emit(DiedInRun{death});
    return runs().conclude_run(
        world, player, worded<"scores.ending.killed", "killed by {killer}">(killer_name(world, death)));
  }
  const Level& level = *player.place().level;
  const bool ends_attempt = level.zone->death != DeathRule::entrance;
  const GoalDef* lost_goal = ends_attempt && is_attempting(player) ? goal_at(world, level) : nullptr;
  world.emit(LifeEnded{
      death,
      sum_up(world, player, *level.zone,
             worded<"scores.ending.killed", "killed by {killer}">(killer_name(world, death)), false),
      lost_goal, level.zone->adventure()});
  if (lost_goal != nullptr) settle_attempt(world, player, level, false);
  CharacterRecord& record = world.ledger.edit_record(player);
  record.earlier_kills += record.life.kills;
  record.life = {.first_turn = player.character->journey->turns};
  if (ends_attempt) record.attempt.reset();
}

}  // namespace riffle::world
