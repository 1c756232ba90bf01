#include "world/play/view/run_view.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/runs.hpp"

namespace riffle::world {
namespace {}  // namespace

Text hand_view(const World& world, const Thing& player) {
  const auto hand = runs().hand_of(world, player);
  if (hand.empty()) return {};
  Text text{"You are dealt these cards, and must keep one:", Color::bright_yellow};
  for (std::size_t index = 0; index < hand.size(); ++index) {
    text.add(fmt::format("\n  {}  ", index + 1), Color::bright_white);
    text.add(capitalized(hand[index]->name) + ". ", Color::bright_cyan).append(hand[index]->description);
  }
  const std::string_view how = screen_of(player).keys ? "Press its number." : "Type: keep NUMBER";
  return std::move(text.add("\n").add(how, Color::gray));
}

Text run_status(const World& world, const Thing& player) {
  constexpr int kFewTurns = 30;
  const Level& level = *player.place().level;
  Text text{fmt::format("Depth: {}  Score: {}", level.depth(), runs().score_in_run(world, player)),
            Color::bright_cyan};
  if (level.zone->run->shuffle == 0) return text;
  const int left = level.state->dungeon->turns_to_shuffle;
  return std::move(
      text.add(fmt::format("  Shuffle: {}", left), left <= kFewTurns ? Color::bright_magenta : Color::plain));
}

std::vector<Text> board_view(const World& world, const Board& board, std::size_t places,
                             const Thing& viewer) {
  const auto zone = world.defs->zone(board.zone);
  const std::string when = board.day ? "the deal of " + spelled(*board.day) : "all time";
  std::vector<Text> lines{
      {fmt::format("{}: {}{}", zone ? zone->name : board.zone, when, board.is_of_groups ? ", groups" : ""),
       Color::bright_cyan}};
  const std::vector<NumberedEntry> entries = runs().read_board(world, board);
  if (entries.empty()) lines.emplace_back("  Nobody yet.");
  for (std::size_t rank = 0; rank < entries.size(); ++rank) {
    const BookEntry& line = entries[rank].entry;
    const bool is_own = line.is_by(viewer.character->id);
    if (rank >= places && !is_own) continue;
    lines.emplace_back(fmt::format("  {:>2}. {:<14}{:>7}  {}", rank + 1, line.name, line.score, line.text),
                       is_own ? Color::bright_yellow : Color::plain);
  }
  return lines;
}

}  // namespace riffle::world
