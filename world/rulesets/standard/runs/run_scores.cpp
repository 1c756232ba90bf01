#include "world/rulesets/standard/runs/run_scores.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/engine/rules/scores.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world::standard {
namespace {

constexpr std::size_t kPlacesOnABoard = 100;

std::string book_of(const Board& board) {
  if (!board.day && !board.is_of_groups) return score_book(board.zone);
  return fmt::format("run {} {}{}", board.zone, board.day ? spelled(*board.day) : "ever",
                     board.is_of_groups ? " groups" : "");
}

const TitleDef* title_for(const ZoneDef* zone, std::int64_t score) {
  const TitleDef* best = nullptr;
  if (zone == nullptr || !zone->run) return best;
  for (const TitleDef& title : zone->run->titles) {
    if (title.score <= score) best = &title;
  }
  return best;
}

std::string with_marks(std::string text, Marks marks) {
  if (marks.has_seen_deal) text = worded<"scores.seen_before", "{entry} (seen before)">(text);
  if (marks.is_aided) text = worded<"scores.aided", "{entry} (aided)">(text);
  return text;
}

/// Null if its instance is gone.
Dungeon* edit_dungeon_of(World& world, const Run& run) {
  Level* level = world.level({run.instance, run.zone});
  return level != nullptr && level->state->dungeon ? &*world.ledger.edit(*level).dungeon : nullptr;
}

/// A group has one line, which grows as each of its members comes out.
BookEntry line_of_group(const Dungeon& dungeon) {
  BookEntry line{
      .text = with_marks(worded<"scores.entry_of_group", "depth {depth}">(dungeon.depth), dungeon.marks)};
  std::vector<std::string> names;
  for (const Runner& runner : dungeon.runners) {
    names.push_back(runner.name);
    line.by.push_back(runner.id);
    line.score += runner.score;
  }
  std::ranges::sort(names);
  std::ranges::sort(line.by);
  line.name = fmt::format("{}", fmt::join(names, "+"));
  return line;
}

void enter_on_boards(World& world, const BookEntry& line, RunEnded& ended) {
  const auto enter = [&](std::optional<Date> day) {
    return enter_score(world, book_of({ended.zone, day, ended.was_in_company}), line, kPlacesOnABoard);
  };
  ended.summary.rank = enter(std::nullopt);
  if (ended.day) ended.rank_of_day = enter(ended.day);
}

}  // namespace

std::vector<NumberedEntry> read_board(const World& world, const Board& board) {
  return best_first(world, book_of(board));
}

std::int64_t score_in_run(const World& world, const Thing& player) {
  const Run& run = *record_of(player).run;
  const auto zone = world.defs->zone(run.zone);
  const int level_score = zone && zone->run ? zone->run->level_score : RunDef{}.level_score;
  std::int64_t score = std::int64_t{level_score} * (run.depth - 1);
  for_each_within(player, [&](const Thing& each) {
    if (each.item && each.item->treasure)
      score += own_value(each) * each.amount() / std::max(each.item->stack, 1);
    if (!each.item) score += each.amount();
    score = std::min(score, kMostGold);
  });
  return score;
}

std::string title_of_player(const World& world, const Thing& player) {
  const TitleDef* best = nullptr;
  for (const auto& [zone, record] : record_of(player).run_records) {
    const TitleDef* title = title_for(world.defs->zone(zone).get(), record.best);
    if (title != nullptr && (best == nullptr || title->score > best->score)) best = title;
  }
  return best != nullptr ? best->name : "";
}

void conclude_run(World& world, Thing& player, std::string_view ending) {
  const CharacterRecord& record = record_of(player);
  const Run& run = *record.run;
  if (run.is_over) return;
  world.ledger.edit_record(player).run->is_over = true;
  RunEnded ended{.player = player.id,
                 .zone = run.zone,
                 .summary = {.depth = run.depth,
                             .gold = player.amount(),
                             .kills = record.life.kills,
                             .turns = player.character->journey->turns - record.life.first_turn,
                             .score = score_in_run(world, player)},
                 .day = run.day,
                 .is_scored = run.is_scored && !player.character->guest};
  const std::int64_t score = ended.summary.score;

  const std::string class_def = class_of(player) != nullptr ? class_of(player)->name : "";
  BookEntry line =
      entry_by(player,
               with_marks(worded<"scores.entry_of_run", "{class|empty=|{class}, }{ending}, depth {depth}">(
                              class_def, ending, run.depth),
                          run.marks),
               score);
  if (Dungeon* dungeon = edit_dungeon_of(world, run); dungeon != nullptr && dungeon->runners.size() > 1) {
    for (Runner& runner : dungeon->runners) {
      if (runner.id == player.character->id) runner.score = score;
    }
    line = line_of_group(*dungeon);
    ended.was_in_company = true;
  }
  if (ended.is_scored) enter_on_boards(world, line, ended);

  if (run.is_scored && !run.marks.is_aided) {
    const std::string before = title_of_player(world, player);
    std::int64_t& best = world.ledger.edit_record(player).run_records[run.zone].best;
    best = std::max(best, score);
    if (std::string title = title_of_player(world, player); title != before)
      ended.new_title = std::move(title);
  }
  world.emit(std::move(ended));
}

}  // namespace riffle::world::standard
