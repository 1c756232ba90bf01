#include "world/play/view/broadcasting.hpp"

#include "world/base/words.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/tile_view.hpp"
#include "world/play/view/topics.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostShownInPublic = 10;

void add_board(const World& world, const ZoneDef& zone, bool is_of_groups, PublicBoards& all) {
  PublicBoards::Board board{title_of_board(world, {zone.id, world.today, is_of_groups})};
  for (const auto& [key, entry] : runs().read_board(world, {zone.id, world.today, is_of_groups})) {
    if (board.scores.size() < kMostShownInPublic)
      board.scores.push_back({entry.name, entry.score, entry.text});
  }
  if (!is_of_groups || !board.scores.empty()) all.boards.push_back(std::move(board));
}

SaveSerial needed_to_show(const Thing& runner) {
  return std::max(screen_of(runner).needs, runner.character->unsaved.last_gain);
}

}  // namespace

PublicBoards boards_for_anyone(const World& world) {
  const UncountedWork is_no_input;
  PublicBoards all{.needs = world.last_book_change};
  for (const auto& [id, zone] : world.defs->zones) {
    if (!zone->run || !zone->run->daily || zone->closed) continue;
    for (const bool is_of_groups : {false, true}) add_board(world, *zone, is_of_groups, all);
  }
  for (const auto& [name, player] : world.online) {
    if (all.runs.size() == kMostShownInPublic) break;
    if (!can_be_broadcast(world, *player) || !preferences_of(*player).allows_watchers) continue;
    all.runs.push_back(
        {player->character->name, record_of(*player).run->depth, runs().score_in_run(world, *player)});
    all.needs = std::max(all.needs, needed_to_show(*player));
  }
  return all;
}

Broadcast run_for_anyone(const World& world, std::string_view name) {
  const UncountedWork is_no_input;
  const auto found = world.online.find(folded(name));
  if (found == world.online.end() || !preferences_of(*found->second).allows_watchers)
    return {
        .why_not =
            worded<"watch.nobody_to_broadcast", "Nobody of that name is in the game and allows watchers.">()};
  const Thing& runner = *found->second;
  const SmallList<Prose>& news = visit_of(runner).broadcast_news;
  Broadcast broadcast{.news{news.begin(), news.end()}, .needs = needed_to_show(runner)};
  if (!is_in_run(runner) || runner.place().level->is_closed) {
    broadcast.why_not =
        worded<"watch.not_in_a_run_now", "{name} is not in a run just now.">(runner.character->name);
  } else if (!can_be_broadcast(world, runner)) {
    broadcast.why_not =
        worded<"watch.deal_is_secret", "{name} is playing today's deal, which stays a secret.">(
            runner.character->name);
  } else {
    broadcast.tiles = tiles_known_to(runner);
    broadcast.vitals = vitals_of(runner);
    broadcast.status = run_status(world, runner);
  }
  return broadcast;
}

}  // namespace riffle::world
