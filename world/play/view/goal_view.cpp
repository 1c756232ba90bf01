#include "world/play/view/goal_view.hpp"

#include "world/base/words.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/run_view.hpp"

namespace riffle::world {

namespace {

std::string where_the_rest_are(const World& world, const Level& level) {
  std::vector<std::string> parts;
  for (const Level* part : adventure_levels(world, level)) {
    if (part->hostiles > 0)
      parts.push_back(
          worded<"goal.foes_on_level", "{count} on level {depth}">(part->hostiles, part->depth()));
  }
  return parts.empty()
             ? ""
             : " " + worded<"goal.still_to_find", "Still to be found: {foes}.">(joined_by_and(parts));
}

}  // namespace

Text goal_statement(const World& world, const Thing& player) {
  constexpr int kFewLeft = 5;
  constexpr std::array kProgress{
      wording<"goal.progress.clear", "Progress: {done} of {needed} monsters slain.">,
      wording<"goal.progress.reach", "Progress: {done} of {needed} places reached.">,
      wording<"goal.progress.gold", "Progress: {done} of {needed} {@gold:needed}.">,
      wording<"goal.progress.rescue", "Progress: {done} of {needed} with you or safe.">};
  Text statement{worded<"goal.label", "Goal:">() + " ", Color::bright_yellow};
  if (is_in_run(player)) {
    statement.add(worded<"goal.of_a_run", "Go deep, and carry all the treasure that you can.">());
    return std::move(statement.add("\n").append(run_status(world, player)));
  }
  const GoalProgress progress = goal_progress(world, player, player.place());
  if (progress.text.empty()) return {};

  statement.add(progress.text);
  if (record_of(player).attempt->over)
    return std::move(statement.add(" " + worded<"goal.is_won", "You have won it.">()));
  const Level& level = *player.place().level;
  const GoalKind kind = goal_at(world, level)->kind;
  if (kind == GoalKind::clear && is_being_stocked(world, level))
    return std::move(statement.add(" " + worded<"goal.still_filling", "The place is still filling up.">()));
  statement.add(" " + kProgress.at(static_cast<std::size_t>(kind))(progress.done, progress.needed));

  // Nobody enjoys combing a maze for one last bat that they do not know is there.
  if (kind != GoalKind::clear || level.hostiles > kFewLeft) return statement;
  const std::vector<Thing*> left = level.things.all_that(&Thing::is_hostile);
  if (left.empty())
    return std::move(statement.add(" " + worded<"goal.none_left_here", "None is left on this level.">() +
                                   where_the_rest_are(world, level)));
  const bool can_track = !level.zone->maze || level.zone->maze->track;
  return std::move(
      statement.add(" " + worded<"goal.left_here", "Left on this level{can_track|yes= to track}: {foes}.">(
                              can_track, list_names(left))));
}

}  // namespace riffle::world
