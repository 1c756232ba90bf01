#include "world/rulesets/circle/mechanics/boards.hpp"

#include <fmt/format.h>

#include "world/rulesets/circle/content/staff_boards.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

RecordKey key_of_old_board_level(Vnum board, BoardUse use) {
  return {fmt::format("levels of board {}", board.value), static_cast<std::int64_t>(use)};
}

int old_board_level(const World& world, Vnum board, BoardUse use) {
  if (const BookEntry* kept = world.books.find(key_of_old_board_level(board, use)))
    return static_cast<int>(kept->score);
  return is_stock_staff_board(board) && use != BoardUse::remove ? kStockStaffLevel : 0;
}

int own_board_level(const Thing& board, BoardUse use) {
  const ItemFacts* facts = item_table(board);
  if (facts == nullptr) return 0;
  if (use == BoardUse::read) return facts->read_level;
  return use == BoardUse::write ? facts->write_level : facts->remove_level;
}

}  // namespace

int least_level_for(const World& world, const Thing& board, BoardUse use) {
  const int own = own_board_level(board, use);
  const int old = old_board_level(world, vnum_of(board), use);
  if (own != 0 && own != old) return own;
  if (old < kStockStaffLevel) return old;
  // The importer writes the old level into the item too, and it must not let mortals in if `top_level` rises.
  return world.defs->rules.own.top_level + 1 + (old - kStockStaffLevel);
}

void keep_old_board_level(World& world, Vnum board, BoardUse use, int level) {
  if (level > 0) world.books.put(key_of_old_board_level(board, use), {.score = level});
}

}  // namespace riffle::world::circle
