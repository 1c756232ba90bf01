#include "world/engine/rules/scores.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/phrase.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kPlacesInBrief = 3;
constexpr std::size_t kPlacesInFull = 10;

void add_adventure(const Call& call, const ZoneDef& zone, std::size_t places, std::vector<Text>& lines) {
  const std::vector<NumberedEntry> entries = best_first(call.world, score_book(zone.id));
  lines.emplace_back(fmt::format("{} ({})", zone.name, zone.id), Color::bright_cyan);
  if (entries.empty()) lines.emplace_back("  " + worded<"scores.nobody_yet", "Nobody yet.">());
  for (std::size_t rank = 0; rank < std::min(entries.size(), places); ++rank) {
    const BookEntry& entry = entries[rank].entry;
    lines.emplace_back(
        fmt::format("  {:>2}. {:<14}{:>7}  {}", rank + 1, entry.name, entry.score, entry.text));
  }
}

/// That of groups follows, if any has played.
void add_boards(const Call& call, const ZoneDef& zone, std::optional<Date> day, std::size_t places,
                std::vector<Text>& lines) {
  for (const bool is_of_groups : {false, true}) {
    const Board board{zone.id, day, is_of_groups};
    if (!is_of_groups || !runs().read_board(call.world, board).empty())
      std::ranges::move(board_view(call.world, board, places, call.actor), std::back_inserter(lines));
  }
}

/// "daily", "today", "yesterday" or a date, the last three with or without "daily" first.
std::optional<Date> day_named(const World& world, std::string_view text) {
  const std::string words = lowercase(text);
  const std::string_view day = without_leading(words, {small_word<"daily">});
  if (small_word<"daily">.has(words) || small_word<"today">.has(day)) return world.today;
  if (small_word<"yesterday">.has(day)) return Date{world.today.value - 1};
  return parse_date(day);
}

std::vector<Text> all_in_brief(const Call& call) {
  std::vector<Text> lines;
  for (const auto& [id, zone] : call.world.defs->zones) {
    if (zone->run) {
      add_boards(call, *zone, std::nullopt, kPlacesInBrief, lines);
      if (zone->run->daily) add_boards(call, *zone, call.world.today, kPlacesInBrief, lines);
    } else if ((zone->goal && zone->is_for_players()) || !read_book(call.world, score_book(id)).empty()) {
      add_adventure(call, *zone, kPlacesInBrief, lines);
    }
  }
  return lines;
}

std::vector<Text> those_named(const Call& call) {
  std::vector<Text> lines;
  const std::optional<Date> day = day_named(call.world, call.args);
  for (const auto& [id, zone] : call.world.defs->zones) {
    const bool is_named = zone->part_of.empty() && fits(call.args, keywords_of(id + " " + zone->name));
    if (day && zone->run && zone->run->daily) {
      add_boards(call, *zone, day, kPlacesInFull, lines);
    } else if (is_named && zone->run) {
      add_boards(call, *zone, std::nullopt, kPlacesInFull, lines);
    } else if (is_named) {
      add_adventure(call, *zone, kPlacesInFull, lines);
    }
  }
  return lines;
}

Result scores(const Call& call) {
  std::vector<Text> lines = call.args.empty() ? all_in_brief(call) : those_named(call);
  if (lines.empty() && call.args.empty())
    return call.reply(worded<"scores.none", "There are no high scores yet.">());
  if (lines.empty() && small_word<"daily">.has(first_word(call.args).first) &&
      !day_named(call.world, call.args))
    return refused(worded<"scores.how_to_name_a_day", "Name a day as today, yesterday, or like {date}.">(
        spelled(call.world.today)));
  if (lines.empty())
    return refused(
        worded<"scores.no_such_adventure", "There is no adventure {words}.">(in_quotes(call.args)));
  call.screen().needs = std::max(call.screen().needs, call.world.last_book_change);
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

}  // namespace

std::vector<Command> score_commands() {
  return {{.name = "scores",
           .usage = "scores [ADVENTURE | daily [yesterday | YYYY-MM-DD]]",
           .help = "See the high scores, or the board of one day's deal.",
           .run = scores}};
}

}  // namespace riffle::world
