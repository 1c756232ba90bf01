#include "world/engine/rules/goal_progress.hpp"

#include <algorithm>

#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// Those in one instance are on one side. In the shared world each is on their own.
Gold collected_by_side(const World& world, const Thing& player, const Level& level) {
  Gold total = collected_by(player);
  const auto instance = world.instances.find(level.key.instance);
  if (instance == world.instances.end()) return total;
  for (const CharacterId id : instance->second.members) {
    const Thing* member = world.player(id);
    if (member != nullptr && member != &player) total += collected_by(*member);
  }
  for (const Level* part : adventure_levels(world, level)) total += part->state->carried_out;
  return total;
}

std::int64_t rescued_by_side(const World& world, const Thing& player, Place place, const GoalDef& goal) {
  std::int64_t total = std::ranges::count_if(followers_of(world, player, place), [&](const Thing* one) {
    return one->monster->key == goal.monster->key && !earns_nothing(*one);
  });
  if (place.level->key.instance == InstanceId{}) return total;
  for (const Level* level : adventure_levels(world, *place.level)) total += level->state->rescued;
  return total;
}

}  // namespace

Gold collected_by(const Thing& player) {
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  if (!attempt || attempt->over) return 0;
  Gold bagged = 0;
  if (attempt->set_aside > 0)
    for_each_within(player,
                    [&](const Thing& each) { bagged += each.kind == ThingKind::gold ? each.amount() : 0; });
  return std::min(attempt->collected, player.amount()) + std::min(attempt->set_aside, bagged);
}

const GoalDef* goal_at(const World& world, const Level& level) {
  const ZoneDef* head =
      level.zone->part_of.empty() ? level.zone.get() : world.defs->zone(level.zone->part_of).get();
  return head != nullptr && head->goal ? &*head->goal : nullptr;
}

std::optional<Spot> goal_spot(const World& world, const Level& level) {
  const GoalDef* goal = goal_at(world, level);
  if (goal == nullptr || !goal->place || goal->place->zone != level.key.zone) return std::nullopt;
  return nearest_open(*level.layout,
                      level.layout->find(goal->place->spot).value_or(level.layout->entrance()));
}

GoalProgress goal_progress(const World& world, const Thing& player, Place place) {
  if (is_in_run(player))
    return {worded<"goal.of_a_run_with_figures",
                   "Go deep, and carry all the treasure that you can. Depth: {depth}. Score: {score}.">(
        place.level->depth(), runs().score_in_run(world, player))};
  const GoalDef* goal = goal_at(world, *place.level);
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  if (goal == nullptr || !attempt) return {};

  GoalProgress progress;
  switch (goal->kind) {
    case GoalKind::clear:
      progress.text = worded<"goal.usual.clear", "Clear this place of monsters.">();
      for (const Level* level : adventure_levels(world, *place.level)) {
        progress.done += level->state->slain;
        progress.needed += level->state->slain + level->hostiles;
      }
      break;
    case GoalKind::reach:
      progress = {worded<"goal.usual.reach", "Find your way to the goal.">(), attempt->over ? 1 : 0, 1};
      break;
    case GoalKind::gold:
      progress = {worded<"goal.usual.gold", "Leave with enough {@gold}.">(),
                  collected_by_side(world, player, *place.level), goal->gold};
      break;
    case GoalKind::rescue:
      progress = {worded<"goal.usual.rescue", "Bring them out.">(),
                  rescued_by_side(world, player, place, *goal), goal->count};
      break;
  }
  if (std::string text = parse_markup(goal->text).chars; !text.empty()) progress.text = std::move(text);
  return progress;
}

}  // namespace riffle::world
