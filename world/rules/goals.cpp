#include "world/rules/goals.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/fighting.hpp"
#include "world/sight/paths.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kScoresKept = 10;
constexpr int kFewLeft = 5;

struct Summary {
  std::string outcome;
  int depth = 1;
  Gold gold = 0;
  std::int64_t kills = 0;
  std::int64_t turns = 0;
  bool won = false;

  [[nodiscard]] std::int64_t score() const {
    return gold + 10 * kills + 50 * std::max(depth - 1, 0) +
           (won ? 500 + std::max<std::int64_t>(500 - turns / 20, 0) : 0);
  }
};

Summary summary_of(const Thing& player, std::string outcome, bool won) {
  const Character& character = *player.character;
  const std::optional<Attempt>& attempt = character.attempt;
  const Tally tally = attempt ? attempt->tally : character.life;
  return {std::move(outcome),
          attempt ? attempt->deepest : player.place.level->zone->depth,
          attempt ? attempt->collected : player.amount,
          tally.kills,
          character.turns - tally.first_turn,
          won};
}

/// Each player has one line in a book: their best. Returns its rank, or 0 if this was not good enough.
std::size_t enter_score(World& world, const Thing& player, const Summary& summary) {
  const Character& character = *player.character;
  const std::string book = score_book(player.place.level->zone->adventure());
  auto entries = read_book(world, book);
  std::ranges::stable_sort(entries, std::greater{}, [](const auto& entry) { return entry.second->score; });
  const auto rank = static_cast<std::size_t>(std::ranges::count_if(
      entries, [&](const auto& entry) { return entry.second->score >= summary.score(); }));
  const auto own =
      std::ranges::find(entries, character.name, [](const auto& entry) { return entry.second->name; });
  if (character.guest || rank >= kScoresKept ||
      (own != entries.end() && own->second->score >= summary.score()))
    return 0;
  if (own != entries.end() || entries.size() == kScoresKept)
    remove_entry(world, own != entries.end() ? own->first : entries.back().first);
  add_entry(world, book,
            {character.name,
             fmt::format("{}, depth {}, {}", summary.outcome, summary.depth, counted(summary.turns, "turn")),
             summary.score()});
  return rank + 1;
}

void show_summary(World& world, Thing& player, Text heading, const Summary& summary) {
  heading.add(fmt::format("\n  Depth: {}   Gold: {}   Kills: {}   Turns: {}   Score: {}", summary.depth,
                          summary.gold, summary.kills, summary.turns, summary.score()));
  if (const std::size_t rank = enter_score(world, player, summary); rank > 0)
    heading.add(fmt::format("\n  That is number {} in the high scores.", rank), Color::bright_yellow);
  tell(world, player, std::move(heading));
  world.ledger.note_precious(player);
}

bool is_attempting(const Thing& player) {
  return player.character->attempt && !player.character->attempt->over;
}

void conclude(World& world, Thing& player, const GoalDef& goal, bool won) {
  Attempt& attempt = *player.character->attempt;
  attempt.over = true;
  seat_of(player).walk.reset();
  const std::string& words = won ? goal.won : goal.lost;
  if (!words.empty()) tell(world, player, personalized(words, player.character->name));
  show_summary(world, player,
               won ? Text{"You have won!", Color::bright_green}
                   : Text{"You have lost: the goal is not met.", Color::yellow},
               summary_of(player, won ? "won" : "gave up", won));
  if (!won) return;
  if (goal.pay) spend(world, player, std::min(attempt.collected, goal.gold));
  if (goal.reward > 0)
    tell(world, player,
         {fmt::format("You receive {} gold.", earn(world, player, goal.reward)), Color::bright_yellow});
  gain_experience(world, player, goal.experience);
}

void all_win(World& world, const Level& level, const GoalDef& goal) {
  for (const Level* part : adventure_levels(world, level)) {
    for (Thing* player : part->players) {
      if (is_attempting(*player)) conclude(world, *player, goal, true);
    }
  }
}

/// Those in one instance are on one side. In the shared world each is on their own.
void side_wins(World& world, Thing& player, const GoalDef& goal) {
  if (player.place.level->zone->is_private) return all_win(world, *player.place.level, goal);
  conclude(world, player, goal, true);
}

}  // namespace

Text goal_statement(const World& world, const Thing& player) {
  constexpr std::array<std::string_view, 4> kUnits{"monsters slain", "places reached", "gold",
                                                   "with you or safe"};
  const GoalProgress progress = goal_progress(world, player);
  if (progress.text.empty()) return {};
  Text statement{"Goal: ", Color::bright_yellow};
  statement.add(progress.text);
  if (player.character->attempt->over) return std::move(statement.add(" You have won it."));
  const GoalKind kind = goal_at(world, *player.place.level)->kind;
  statement.add(fmt::format(" Progress: {} of {} {}.", progress.done, progress.needed,
                            kUnits.at(static_cast<std::size_t>(kind))));
  // Nobody enjoys combing a maze for one last bat that they do not know is there.
  const Level& level = *player.place.level;
  if (kind != GoalKind::clear || level.hostiles > kFewLeft) return statement;
  std::vector<Thing*> left = level.things.all();
  std::erase_if(left, [](const Thing* thing) { return !thing->monster || !thing->monster->hostile; });
  const bool can_track = !level.zone->maze || level.zone->maze->track;
  if (left.empty()) return std::move(statement.add(" None is left on this level."));
  return std::move(statement.add(
      fmt::format(" Left on this level{}: {}.", can_track ? " to track" : "", list_names(left))));
}

std::optional<Spot> goal_spot(const World& world, const Level& level) {
  const GoalDef* goal = goal_at(world, level);
  if (goal == nullptr || !goal->place || goal->place->zone != level.key.zone) return std::nullopt;
  const Spot spot = level.layout->find(goal->place->spot).value_or(level.layout->entrance());
  return nearest_open({world.level(level.key), spot}).spot;
}

void take_up_goal(World& world, Thing& player) {
  const ZoneDef& zone = *player.place.level->zone;
  std::optional<Attempt>& attempt = player.character->attempt;
  if (attempt && attempt->adventure != zone.adventure()) attempt.reset();
  if (goal_at(world, *player.place.level) == nullptr || zone.show) return attempt.reset();
  if (!attempt) {
    attempt = Attempt{.adventure = zone.adventure(),
                      .tally = {.first_turn = player.character->turns},
                      .deepest = zone.depth};
    tell(world, player, goal_statement(world, player));
  }
  attempt->deepest = std::max(attempt->deepest, zone.depth);
  world.ledger.note(player);
}

void forfeit_goal(World& world, Thing& player) {
  const GoalDef* goal = goal_at(world, *player.place.level);
  if (goal != nullptr && is_attempting(player)) conclude(world, player, *goal, false);
  player.character->attempt.reset();
  world.ledger.note(player);
}

void leave_goal(World& world, Thing& player, Place destination) {
  if (!player.character->attempt) return;
  Level& level = *player.place.level;
  if (destination.level->grid() == nullptr) leave_keys_mode(world, player);
  const GoalDef* goal = goal_at(world, level);
  if (goal != nullptr && is_attempting(player)) {
    const GoalProgress progress = goal_progress(world, player);
    const bool met =
        goal->kind == GoalKind::reach
            ? goal->place->zone == destination.level->key.zone && goal->place->zone != level.key.zone
            : progress.done >= progress.needed && (goal->kind != GoalKind::clear || level.zone->is_private);
    if (met) side_wins(world, player, *goal);
    for (Thing* follower : goal->kind == GoalKind::rescue ? followers_of(player) : std::vector<Thing*>{}) {
      if (follower->monster->key != goal->monster->key) continue;
      ++level.rescued;
      world.ledger.note(level);
      dissolve(world, *follower);
    }
  }
  forfeit_goal(world, player);
}

void check_arrival(World& world, Thing& player) {
  if (!is_attempting(player) || world.storage_stalled) return;
  const GoalDef* goal = goal_at(world, *player.place.level);
  if (goal == nullptr) return;
  if (goal->kind == GoalKind::reach && goal_spot(world, *player.place.level) == player.place.spot)
    return side_wins(world, player, *goal);
  if (const RoomDef* room = room_of(player.place); room != nullptr && room->ending)
    forfeit_goal(world, player);
}

void check_cleared(World& world, const Level& level) {
  const GoalDef* goal = goal_at(world, level);
  if (goal == nullptr || goal->kind != GoalKind::clear || level.hostiles > 0) return;
  if (std::ranges::all_of(adventure_levels(world, level),
                          [](const Level* part) { return part->hostiles == 0; }))
    return all_win(world, level, *goal);
  for (Thing* player : level.players)
    tell(world, *player, {"This level has fallen quiet.", Color::bright_green});
}

void sum_up_death(World& world, Thing& player, const std::string& killer, bool ends_attempt) {
  Character& character = *player.character;
  const GoalDef* goal = goal_at(world, *player.place.level);
  Text heading{"You have died.", Color::bright_red};
  heading.add(fmt::format("\n  Killed by {} in {}.", killer, player.place.level->zone->name));
  show_summary(world, player, std::move(heading), summary_of(player, "killed by " + killer, false));
  character.life = {.first_turn = character.turns};
  if (!ends_attempt) return;
  if (goal != nullptr && is_attempting(player) && !goal->lost.empty())
    tell(world, player, personalized(goal->lost, character.name));
  character.attempt.reset();
}

}  // namespace riffle::world
