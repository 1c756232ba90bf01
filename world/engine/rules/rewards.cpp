#include "world/engine/rules/rewards.hpp"

#include "world/engine/rules/belongings.hpp"

namespace riffle::world {
namespace {

constexpr int kEasyAttemptsPaid = 3;
constexpr Ticks kTimeToForgiveOne = seconds(std::int64_t{8} * 3600);
constexpr Ticks kTimeToRestock = seconds(std::int64_t{30} * 60);
/// One has taken part with this fraction of the turns of whoever took most.
constexpr std::int64_t kFairShare = 4;

Share share_of(const Level& head, const Thing& player) {
  const std::vector<Share>& shares = head.state->shares;
  count_work(cost::kGlance, shares.size());
  const auto found = std::ranges::find(shares, player.character->id, &Share::player);
  return found != shares.end() ? *found : Share{player.character->id};
}

/// With the attempt that is under way.
Share share_so_far(const Level& head, const Thing& player) {
  Share share = share_of(head, player);
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  if (!attempt || attempt->over) return share;
  share.turns += player.character->journey->turns - attempt->tally.first_turn;
  share.has_fought |= attempt->has_fought || attempt->tally.kills > 0;
  return share;
}

std::int64_t most_turns_in(const World& world, const Level& head) {
  std::int64_t most = 0;
  for (const Share& share : head.state->shares) most = std::max(most, share.turns);
  for (const Level* part : adventure_levels(world, head)) {
    for (const Thing* player : part->players) most = std::max(most, share_so_far(head, *player).turns);
  }
  return most;
}

bool has_taken_part(const World& world, const Thing& player, const Level& head, const GoalDef& goal) {
  const bool is_on_a_side = head.key.instance != InstanceId{} || goal.kind == GoalKind::clear;
  if (!is_on_a_side || goal.kind == GoalKind::reach) return true;
  const Share share = share_so_far(head, player);
  const Attempt& attempt = *record_of(player).attempt;
  if (goal.kind == GoalKind::gold && attempt.collected * kFairShare >= goal.gold) return true;
  if (goal.kind == GoalKind::clear) {
    std::int64_t slain = 0;
    for (const Level* part : adventure_levels(world, head)) slain += part->state->slain;
    if (attempt.tally.kills > 0 && attempt.tally.kills * kFairShare >= slain) return true;
    if (!share.has_fought && head.state->shares.size() + head.players.size() > 1) return false;
  }
  return share.turns * kFairShare >= most_turns_in(world, head);
}

/// As it stands now, with what time has mended.
Habit habit_in(const World& world, const Thing& player, std::string_view adventure) {
  const auto& habits = record_of(player).habits;
  const auto found = habits.find(adventure);
  if (found == habits.end()) return {.since = world.now};
  Habit habit = found->second;
  const std::int64_t forgiven = (world.now - habit.since).count / kTimeToForgiveOne.count;
  habit.easy_attempts = static_cast<int>(std::max<std::int64_t>(habit.easy_attempts - forgiven, 0));
  habit.since =
      habit.easy_attempts == 0 ? world.now : habit.since + Ticks{forgiven * kTimeToForgiveOne.count};
  if (habit.restocked_at <= world.now) habit.spoils.clear();
  return habit;
}

using Loose = std::map<std::string_view, std::vector<Thing*>>;

/// The gold and items that its spawns have brought and nobody has taken, by spawn.
Loose loot_lying_in(const Level& level) {
  Loose lying;
  for (Thing* thing : level.things.all()) {
    if (!thing->creature && !thing->state->origin.empty()) lying[thing->state->origin].push_back(thing);
  }
  return lying;
}

/// A key, or anything else that is worth nothing, is always there.
bool is_worth_gold(const World& world, const SpawnDef& spawn) {
  const auto item = spawn.item ? world.defs->item(spawn.item->key) : nullptr;
  return spawn.gold || (item && !item->fixed && item->value > 0);
}

StatValues spoils_of(const World& world, const Level& head) {
  StatValues spoils;
  for (const Level* part : adventure_levels(world, head)) {
    Loose lying = loot_lying_in(*part);
    for (const SpawnDef& spawn : part->zone->spawns) {
      const auto missing = static_cast<int>(spawn.chance.of(spawn.count) - std::ssize(lying[spawn.id]));
      if (missing > 0 && is_worth_gold(world, spawn)) spoils[spawn.id] = missing;
    }
  }
  return spoils;
}

void note_habit(World& world, Thing& player, const Level& head, bool is_paid) {
  const Attempt& attempt = *record_of(player).attempt;
  Habit habit = habit_in(world, player, attempt.adventure);
  // In the shared world it is a timer, and not the player, that brings the monsters back.
  const bool has_farmed_kills = attempt.tally.kills > 0 && head.key.instance != InstanceId{};
  if (!attempt.was_at_risk && (is_paid || attempt.has_had_gifts || has_farmed_kills))
    habit.easy_attempts = std::min(habit.easy_attempts + 1, kEasyAttemptsPaid);
  const bool has_earned_it = player.is_dying() || (is_paid && attempt.was_at_risk);
  if (head.key.instance != InstanceId{}) {
    habit.spoils = has_earned_it ? StatValues{} : spoils_of(world, head);
    habit.restocked_at = world.now + kTimeToRestock;
  }

  auto& habits = world.ledger.edit_record(player).habits;
  if (habit.easy_attempts == 0 && habit.spoils.empty()) {
    habits.erase(attempt.adventure);
  } else {
    habits[attempt.adventure] = std::move(habit);
  }
}

}  // namespace

Level& head_of(const World& world, const Level& level) {
  const std::vector<Level*> parts = adventure_levels(world, level);
  const auto head =
      std::ranges::find(parts, level.zone->adventure(), [](const Level* part) { return part->key.zone; });
  return head != parts.end() ? **head : *parts.front();
}

Desert desert_of(const World& world, const Thing& player, const Level& level, const GoalDef& goal) {
  if (!has_taken_part(world, player, head_of(world, level), goal)) return Desert::took_no_part;
  constexpr std::int64_t kWhole = 100;
  const std::int64_t left = diminished(world, player, kWhole);
  if (left == kWhole) return Desert::full;
  return left > 0 ? Desert::diminished : Desert::worn_out;
}

std::int64_t diminished(const World& world, const Thing& player, std::int64_t amount) {
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  if (!attempt || attempt->was_at_risk) return amount;
  const int times = habit_in(world, player, attempt->adventure).easy_attempts;
  return times >= kEasyAttemptsPaid ? 0 : amount / (std::int64_t{1} << times);
}

bool has_been_paid(const World& world, const Thing& player, const Level& level) {
  return share_of(head_of(world, level), player).is_paid;
}

void settle_attempt(World& world, Thing& player, const Level& level, bool is_paid) {
  Level& head = head_of(world, level);
  note_habit(world, player, head, is_paid);
  // In the shared world each is on their own, so only a payment is worth noting.
  if (!is_paid && head.key.instance == InstanceId{}) return;

  Share share = share_so_far(head, player);
  share.is_paid |= is_paid;
  std::vector<Share>& shares = world.ledger.edit(head).shares;
  std::erase_if(shares, [&](const Share& other) { return other.player == share.player; });
  shares.push_back(share);
}

void remove_spoils(World& world, const Thing& player, const Level& level) {
  const Habit habit = habit_in(world, player, level.zone->adventure());
  if (habit.spoils.empty() || level.key.instance == InstanceId{}) return;
  bool has_removed_any = false;
  for (const Level* part : adventure_levels(world, level)) {
    Loose lying = loot_lying_in(*part);
    for (const SpawnDef& spawn : part->zone->spawns) {
      const auto taken = habit.spoils.find(spawn.id);
      if (taken == habit.spoils.end()) continue;
      std::vector<Thing*>& things = lying[spawn.id];
      for (; !things.empty() && std::ssize(things) > spawn.count - taken->second; things.pop_back()) {
        dissolve(world, *things.back());
        has_removed_any = true;
      }
    }
  }
  if (has_removed_any) world.emit(SpoilsMissed{player.id});
}

}  // namespace riffle::world
