#include <fmt/format.h>

#include "world/narration/narration.hpp"
#include "world/sight/naming.hpp"
#include "world/view/goal_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

void tell_summary(World& world, ThingId player, Text heading, const Summary& summary) {
  heading.add(fmt::format("\n  Depth: {}   Gold: {}   Kills: {}   Turns: {}   Score: {}", summary.depth,
                          summary.gold, summary.kills, summary.turns, summary.score));
  if (summary.rank)
    heading.add(fmt::format("\n  That is number {} in the high scores.", *summary.rank),
                Color::bright_yellow);
  tell(world, player, std::move(heading));
}

void tell_goals_words(World& world, ThingId player, const std::string& words) {
  if (!words.empty()) tell(world, player, personalized(words, name_of(subject_of(world, player))));
}

}  // namespace

void narrate(World& world, const GoalTakenUp& taken_up) {
  tell(world, taken_up.player, goal_statement(world, subject_of(world, taken_up.player)));
}

void narrate(World& world, const GoalEnded& ended) {
  tell_goals_words(world, ended.player, ended.won ? ended.goal->won : ended.goal->lost);
  const Text heading = ended.won ? Text{"You have won!", Color::bright_green}
                                 : Text{"You have lost: the goal is not met.", Color::yellow};
  tell_summary(world, ended.player, heading, ended.summary);
}

void narrate(World& world, const LifeEnded& ended) {
  const Thing& player = subject_of(world, ended.death.victim);
  Text heading{"You have died.", Color::bright_red};
  heading.add(fmt::format("\n  Killed by {} in {}.", killer_name(world, ended.death),
                          player.place().level->zone->name));
  tell_summary(world, player.id, std::move(heading), ended.summary);
  if (ended.lost_goal != nullptr) tell_goals_words(world, player.id, ended.lost_goal->lost);
}

void narrate(World& world, const LevelCleared& cleared) {
  const Prose line{{"This level has fallen quiet.", Color::bright_green}};
  for (Thing* player : cleared.level->players) send(world, *player, line);
}

}  // namespace riffle::world
