#include "world/play/view/goal_view.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/play/view/run_view.hpp"

namespace riffle::world {

namespace {

std::string where_the_rest_are(const World& world, const Level& level) {
  std::vector<std::string> parts;
  for (const Level* part : adventure_levels(world, level)) {
    if (part->hostiles > 0) parts.push_back(fmt::format("{} on level {}", part->hostiles, part->depth()));
  }
  return parts.empty() ? "" : fmt::format(" Still to be found: {}.", listed(parts));
}

}  // namespace

Text goal_statement(const World& world, const Thing& player) {
  constexpr int kFewLeft = 5;
  constexpr std::array<std::string_view, 4> kUnits{"monsters slain", "places reached", "gold",
                                                   "with you or safe"};
  if (is_in_run(player)) {
    Text aim{"Goal: ", Color::bright_yellow};
    return std::move(
        aim.add("Go deep, and carry all the treasure that you can.\n").append(run_status(world, player)));
  }
  const GoalProgress progress = goal_progress(world, player, player.place());
  if (progress.text.empty()) return {};
  Text statement{"Goal: ", Color::bright_yellow};
  statement.add(progress.text);
  if (record_of(player).attempt->over) return std::move(statement.add(" You have won it."));
  const Level& level = *player.place().level;
  const GoalKind kind = goal_at(world, level)->kind;
  if (kind == GoalKind::clear && is_being_stocked(world, level))
    return std::move(statement.add(" The place is still filling up."));
  statement.add(fmt::format(" Progress: {} of {} {}.", progress.done, progress.needed,
                            kUnits.at(static_cast<std::size_t>(kind))));

  // Nobody enjoys combing a maze for one last bat that they do not know is there.
  if (kind != GoalKind::clear || level.hostiles > kFewLeft) return statement;
  const std::vector<Thing*> left = level.things.all_that(&Thing::is_hostile);
  if (left.empty())
    return std::move(statement.add(" None is left on this level." + where_the_rest_are(world, level)));
  const bool can_track = !level.zone->maze || level.zone->maze->track;
  return std::move(statement.add(
      fmt::format(" Left on this level{}: {}.", can_track ? " to track" : "", list_names(left))));
}

}  // namespace riffle::world
