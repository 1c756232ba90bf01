#include "world/engine/rules/scores.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kScoresKept = 10;

std::int64_t score_of(const Summary& summary, bool won) {
  const std::int64_t for_winning = won ? 500 + std::max<std::int64_t>(500 - summary.turns / 20, 0) : 0;
  return summary.gold + 10 * summary.kills + 50 * std::max(summary.depth - 1, 0) + for_winning;
}

bool is_peaceable(const World& world, const ZoneDef& zone) {
  const auto parts = world.adventures.find(zone.adventure());
  const auto is_a_foe = [&](const SpawnDef& spawn) {
    const auto monster = spawn.monster ? world.defs->monster(spawn.monster->key) : nullptr;
    return monster && !monster->invulnerable;
  };
  return parts != world.adventures.end() && parts->second.size() == 1 &&
         std::ranges::none_of(zone.spawns, is_a_foe);
}

}  // namespace

std::optional<std::size_t> enter_score(World& world, const std::string& book, BookEntry entry,
                                       std::size_t places) {
  if (entry.score <= 0) return std::nullopt;
  const std::vector<NumberedEntry> scores = best_first(world, book);
  const auto better = static_cast<std::size_t>(std::ranges::count_if(
      scores, [&](const NumberedEntry& other) { return other.entry.score >= entry.score; }));
  const auto own =
      std::ranges::find_if(scores, [&](const NumberedEntry& other) { return other.entry.by == entry.by; });
  if (better >= places || (own != scores.end() && own->entry.score >= entry.score)) return std::nullopt;
  if (own != scores.end()) {
    remove_entry(world, own->key);
  } else if (scores.size() >= places) {
    remove_entry(world, scores.back().key);
  }
  add_entry(world, book, std::move(entry));
  return better + 1;
}

std::vector<NumberedEntry> best_first(const World& world, const std::string& book) {
  std::vector<NumberedEntry> scores = read_book(world, book);
  std::ranges::stable_sort(scores, std::greater{}, [](const NumberedEntry& one) { return one.entry.score; });
  return scores;
}

Summary sum_up(World& world, const Thing& player, const ZoneDef& zone, std::string_view ending, bool won) {
  const Boxed<Attempt>& attempt = record_of(player).attempt;
  const Tally tally = attempt ? attempt->tally : record_of(player).life;
  Summary summary{.depth = attempt ? attempt->deepest : zone.depth,
                  .gold = attempt ? attempt->collected : player.amount(),
                  .kills = tally.kills,
                  .turns = player.character->journey->turns - tally.first_turn};
  summary.score = score_of(summary, won);
  summary.is_peaceable = attempt && summary.kills == 0 && is_peaceable(world, zone);
  if (player.character->guest || is_closed(*world.defs, zone)) return summary;
  const std::string text = worded<"scores.entry", "{ending}, depth {depth}, {turns}">(
      ending, summary.depth, time_in_words(summary.turns, TimeUnit::turn));
  summary.rank =
      enter_score(world, score_book(zone.adventure()), entry_by(player, text, summary.score), kScoresKept);
  return summary;
}

}  // namespace riffle::world
