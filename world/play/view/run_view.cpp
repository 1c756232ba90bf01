#include "world/play/view/run_view.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {}  // namespace

Text hand_view(const World& world, const Thing& player) {
  const auto hand = runs().hand_of(world, player);
  if (hand.empty()) return {};
  Text text{worded<"cards.dealt", "You are dealt these cards, and must keep one:">(), Color::bright_yellow};
  for (std::size_t index = 0; index < hand.size(); ++index) {
    text.add(fmt::format("\n  {}  ", index + 1), Color::bright_white);
    text.add(capitalized(hand[index]->name) + ". ", Color::bright_cyan).append(hand[index]->description);
  }
  const std::string how = screen_of(player).keys ? worded<"cards.press_number", "Press its number.">()
                                                 : worded<"cards.type_keep", "Type: {!keep} NUMBER">();
  return std::move(text.add("\n").add(how, Color::gray));
}

Text run_status(const World& world, const Thing& player) {
  constexpr int kFewTurns = 30;
  const Level& level = *player.place().level;
  Text text{worded<"run.status", "Depth: {depth}  Score: {score}">(level.depth(),
                                                                   runs().score_in_run(world, player)),
            Color::bright_cyan};
  if (level.zone->run->shuffle == 0) return text;
  const int left = level.state->dungeon->turns_to_shuffle;
  return std::move(text.add("  " + worded<"run.turns_to_shuffle", "Shuffle: {turns}">(left),
                            left <= kFewTurns ? Color::bright_magenta : Color::plain));
}

std::string title_of_board(const World& world, const Board& board) {
  const auto zone = world.defs->zone(board.zone);
  return worded<"scores.board_title",
                "{zone}: {date|empty=all time|the deal of {date}}{of_groups|yes=, groups}">(
      zone ? zone->name : board.zone, board.day ? spelled(*board.day) : "", board.is_of_groups);
}

std::vector<Text> board_view(const World& world, const Board& board, std::size_t places,
                             const Thing& viewer) {
  std::vector<Text> lines{{title_of_board(world, board), Color::bright_cyan}};
  const std::vector<NumberedEntry> entries = runs().read_board(world, board);
  if (entries.empty()) lines.emplace_back("  " + worded<"scores.nobody_yet", "Nobody yet.">());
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
