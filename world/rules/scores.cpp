#include "world/rules/scores.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kScoresKept = 10;

std::int64_t score_of(const Summary& summary, bool won) {
  const std::int64_t for_winning = won ? 500 + std::max<std::int64_t>(500 - summary.turns / 20, 0) : 0;
  return summary.gold + 10 * summary.kills + 50 * std::max(summary.depth - 1, 0) + for_winning;
}

/// Each player has one line in a book: their best. Returns its rank, if this was good enough.
std::optional<std::size_t> enter_score(World& world, std::string_view adventure, BookEntry entry) {
  const std::vector<NumberedEntry> scores = high_scores(world, adventure);
  const auto better = static_cast<std::size_t>(std::ranges::count_if(
      scores, [&](const NumberedEntry& other) { return other.entry.score >= entry.score; }));
  const auto own =
      std::ranges::find(scores, entry.name, [](const NumberedEntry& other) { return other.entry.name; });
  if (better >= kScoresKept || (own != scores.end() && own->entry.score >= entry.score)) return std::nullopt;
  if (own != scores.end()) {
    remove_entry(world, own->key);
  } else if (scores.size() == kScoresKept) {
    remove_entry(world, scores.back().key);
  }
  add_entry(world, score_book(adventure), std::move(entry));
  return better + 1;
}

}  // namespace

std::vector<NumberedEntry> high_scores(const World& world, std::string_view adventure) {
  std::vector<NumberedEntry> scores = read_book(world, score_book(adventure));
  std::ranges::stable_sort(scores, std::greater{}, [](const NumberedEntry& one) { return one.entry.score; });
  return scores;
}

Summary sum_up(World& world, const Thing& player, const ZoneDef& zone, std::string_view ending, bool won) {
  const std::optional<Attempt>& attempt = standing_of(player).attempt;
  const Tally tally = attempt ? attempt->tally : standing_of(player).life;
  Summary summary{.depth = attempt ? attempt->deepest : zone.depth,
                  .gold = attempt ? attempt->collected : player.amount(),
                  .kills = tally.kills,
                  .turns = player.character->journey->turns - tally.first_turn};
  summary.score = score_of(summary, won);
  if (player.character->guest) return summary;
  const std::string text =
      fmt::format("{}, depth {}, {}", ending, summary.depth, counted(summary.turns, "turn"));
  summary.rank = enter_score(world, zone.adventure(), {player.character->name, text, summary.score});
  return summary;
}

}  // namespace riffle::world
