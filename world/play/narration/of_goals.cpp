#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/engine/rules/groups.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/measures.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/goal_view.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void tell_summary(World& world, ThingId player, Text heading, const Summary& summary) {
  heading.add(figures_of(summary));
  if (summary.rank)
    heading.add("\n  " + worded<"scores.rank", "That is number {rank} in the high scores.">(*summary.rank),
                Color::bright_yellow);
  tell(world, player, std::move(heading));
}

void tell_goals_words(World& world, ThingId player, const std::string& words) {
  if (!words.empty()) tell(world, player, personalized(words, name_of(subject_of(world, player))));
}

std::string why_it_pays_less(Desert desert) {
  switch (desert) {
    case Desert::full:
      break;
    case Desert::diminished:
      return worded<"goal.pays_less", "You have done this before, and it held no danger, so it pays less.">();
    case Desert::worn_out:
      return worded<"goal.pays_nothing",
                    "You have done this too often without danger, so for now it pays nothing.">();
    case Desert::took_no_part:
      return worded<"goal.took_no_part", "The work was done by others, and so the reward is theirs.">();
  }
  return {};
}

}  // namespace

std::string figures_of(const Summary& summary) {
  std::vector<std::string> figures;
  if (!summary.is_peaceable) figures.push_back(worded<"summary.depth", "Depth: {depth}">(summary.depth));
  if (shows(Measure::gold)) figures.push_back(worded<"summary.gold", "{@Gold}: {amount}">(summary.gold));
  if (!summary.is_peaceable) figures.push_back(worded<"summary.kills", "Kills: {kills}">(summary.kills));
  figures.push_back(worded<"summary.turns", "Turns: {turns}">(summary.turns));
  figures.push_back(worded<"summary.score", "Score: {score}">(summary.score));
  return fmt::format("\n  {}", fmt::join(figures, "   "));
}

void tell_group_of_death(World& world, const Killed& death) {
  const Thing& victim = subject_of(world, death.victim);
  const Prose line{{worded<"death.of_group_member", "{victim} has been killed by {killer} in {zone}.">(
                        name_of(victim), killer_name(world, death), victim.place().level->zone->name),
                    Color::bright_red}};
  for (Thing* member : members_with(world, victim)) {
    if (member != &victim && is_online(*member) && !sees(*member, victim.place())) send(world, *member, line);
  }
}

void narrate(World& world, const SpoilsMissed& missed) {
  tell(world, missed.player,
       {worded<"goal.spoils_missed", "What you carried off last time has not been replaced yet.">(),
        Color::gray});
}

void narrate(World& world, const GoalTakenUp& taken_up) {
  tell(world, taken_up.player, goal_statement(world, subject_of(world, taken_up.player)));
}

void narrate(World& world, const GoalEnded& ended) {
  tell_goals_words(world, ended.player, ended.won ? ended.goal->won : ended.goal->lost);
  const Text heading =
      ended.won ? Text{worded<"goal.won", "You have won!">(), Color::bright_green}
                : Text{worded<"goal.lost", "You have lost: the goal is not met.">(), Color::yellow};
  tell_summary(world, ended.player, heading, ended.summary);
  if (ended.desert != Desert::full)
    tell(world, ended.player, {why_it_pays_less(ended.desert), Color::yellow});
}

void narrate(World& world, const LifeEnded& ended) {
  const Thing& player = subject_of(world, ended.death.victim);
  Text heading{worded<"death.you_died", "You have died.">(), Color::bright_red};
  heading.add("\n  " + worded<"death.killed_by_in", "Killed by {killer} in {zone}.">(
                           killer_name(world, ended.death), player.place().level->zone->name));
  if (const std::string obituary = presentation_for(player).obituary_of(player); !obituary.empty()) {
    tell(world, player.id, std::move(heading.add("\n  " + obituary)));
  } else {
    tell_summary(world, player.id, std::move(heading), ended.summary);
  }
  if (ended.lost_goal != nullptr) tell_goals_words(world, player.id, ended.lost_goal->lost);
  tell_group_of_death(world, ended.death);
}

void narrate(World& world, const LevelCleared& cleared) {
  const Prose line{{worded<"goal.level_cleared", "This level has fallen quiet.">(), Color::bright_green}};
  for (Thing* player : cleared.level->players) send(world, *player, line);
}

}  // namespace riffle::world
