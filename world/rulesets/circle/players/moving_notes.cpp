#include "world/rulesets/circle/players/moving_notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/calendar.hpp"
#include "world/base/words.hpp"
#include "world/engine/state/books.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/content/staff_boards.hpp"
#include "world/rulesets/circle/mechanics/boards.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle_import {
namespace {

/// It has an entry for each letter and notice that was ever moved in, whose number is that one's digest and
/// whose name is the old game's mark. So one that has been deleted here does not come back.
constexpr const char* kMovedNotesBook = "moved notes";

/// Gives the keys in that book for the notes of one mailbox or board, taken in order. Twins get one each.
class NoteDigests {
 public:
  explicit NoteDigests(const std::string& book) : seed_(stable_hash(book)) {}

  RecordKey next(const BookEntry& note) {
    const std::uint64_t hash = stable_hash(note.text, seed_);
    const std::uint64_t digest = stable_hash(std::to_string(twins_[hash]++), hash);
    return {kMovedNotesBook, static_cast<std::int64_t>(digest >> 1U)};
  }

 private:
  std::uint64_t seed_;
  std::map<std::uint64_t, int> twins_;
};

struct OldBook {
  std::string name;
  Counted counted_as = Counted::letters;
  std::string shown_name;
  std::vector<BookEntry> notes;
  bool starts_afresh = false;      ///< What was read or deleted here comes again.
  bool drops_what_is_gone = true;  ///< What the old game no longer has goes here too.
};

void move_book(Move& move, const OldBook& book) {
  World& world = move.world;
  std::int64_t last_number = 0;
  std::map<RecordKey, RecordKey> moved_earlier;
  NoteDigests digests_here{book.name};
  for (const auto& [key, note] : read_book(world, book.name)) {
    last_number = key.number;
    const RecordKey digest = digests_here.next(note);
    if (world.books.find(digest) != nullptr) moved_earlier.emplace(digest, key);
  }

  NoteDigests digests{book.name};
  for (BookEntry note : book.notes) {
    const RecordKey digest = digests.next(note);
    if (const auto earlier = moved_earlier.extract(digest)) {
      note.seen = !book.starts_afresh && world.books.find(earlier.mapped())->seen;
      world.books.put(earlier.mapped(), std::move(note));
    } else if (book.starts_afresh || world.books.find(digest) == nullptr) {
      world.books.put({book.name, ++last_number}, std::move(note));
    } else {
      move.report.left(book.counted_as, 1, "an earlier run moved it, and it has been deleted here",
                       book.shown_name);
      continue;
    }
    world.books.put(digest, {.name = move.game_mark});
    move.report.moved(book.counted_as, 1);
  }

  for (const auto& [digest, key] : moved_earlier) {
    if (!book.drops_what_is_gone || world.books.find(digest)->name != move.game_mark) continue;
    world.books.erase(key);
    world.books.erase(digest);
  }
}

/// "(2026-12-25) ", or nothing if the time is not known.
std::string date_prefix(UnixTime time) {
  const std::optional<Date> day = day_of(time);
  return day ? fmt::format("({}) ", spelled(*day)) : "";
}

/// A note with no author at all counts as the server's own, and those make way for newer ones. So one whose
/// author is not here is by the character whom no id names.
BookEntry note_by(const Thing* author, const std::string& old_name, std::string text) {
  if (author != nullptr) return entry_by(*author, std::move(text));
  return {.name = old_name.empty() ? worded<"name.someone", "someone">() : old_name,
          .text = std::move(text),
          .by = {CharacterId{}}};
}

/// A board that has the file of one of the staff's is theirs, even if a fork does not say so.
BoardLevels levels_of_old_board(const OldBoard& board) {
  constexpr std::array<std::string_view, 3> kStaffBoards{"immortal", "immort", "freeze"};
  BoardLevels levels = board.levels;
  if (levels.read == 0 && std::ranges::count(kStaffBoards, board.name) > 0) {
    levels.read = circle::kStockStaffLevel;
    levels.write = std::max(levels.write, circle::kStockStaffLevel);
  }
  return levels;
}

void move_board_levels(World& world, const OldBoard& board) {
  const BoardLevels levels = levels_of_old_board(board);
  circle::keep_old_board_level(world, {board.item}, circle::BoardUse::read, levels.read);
  circle::keep_old_board_level(world, {board.item}, circle::BoardUse::write, levels.write);
  circle::keep_old_board_level(world, {board.item}, circle::BoardUse::remove, levels.remove);
}

void check_item_of_board(Move& move, const OldBoard& board) {
  const auto item = circle::index_of(move.world).item({board.item});
  if (item && circle::table_of(*item)->special == circle::Special::board) return;
  move.report.remark("Boards whose notices wait until a zone has their item, with special = \"board\"",
                     fmt::format("{} ({})", board.name, board.item));
}

}  // namespace

void move_letters(Move& move) {
  std::map<OldId, std::string> names;
  for (const OldAbsentee& absentee : move.old.absentees) names[absentee.id] = absentee.name;
  for (const OldCharacter& character : move.old.characters) names[character.id] = character.name;
  names.erase(kNobody);

  std::map<OldId, std::vector<BookEntry>> by_recipient;
  move.report.read(Counted::letters, std::ssize(move.old.letters));
  for (const OldLetter& letter : move.old.letters) {
    if (move.character_with(letter.recipient) == nullptr) {
      const std::string& name = names[letter.recipient];
      move.report.left(Counted::letters, 1, "the recipient is not here",
                       name.empty() ? fmt::format("id {}", letter.recipient) : name);
      continue;
    }
    by_recipient[letter.recipient].push_back(
        note_by(move.character_with(letter.sender), names[letter.sender],
                date_prefix(letter.sent) + move.text_of(letter.text).chars));
  }
  for (const auto& [id, player] : move.characters) {
    move_book(move, {.name = mailbox_of(player->character->id),
                     .shown_name = player->character->name,
                     .notes = std::move(by_recipient[id]),
                     .starts_afresh = move.is_renewed(*player),
                     .drops_what_is_gone = move.is_renewed(*player)});
  }
}

void move_boards(Move& move) {
  std::map<std::string, const Thing*> authors;
  for (const OldCharacter& character : move.old.characters)
    authors[folded(character.name)] = move.character_with(character.id);

  move.report.read(Counted::notices, 0);
  for (const OldBoard& board : move.old.boards) {
    move.report.read(Counted::notices, std::ssize(board.notices));
    if (board.item == kNothing) {
      move.report.left(Counted::notices, std::ssize(board.notices),
                       "it is not known which item is that board", board.name);
      continue;
    }
    move_board_levels(move.world, board);
    if (!board.notices.empty()) check_item_of_board(move, board);
    OldBook book{.name = fmt::format("board {}", board.item),
                 .counted_as = Counted::notices,
                 .shown_name = board.name};
    for (const OldNotice& notice : board.notices) {
      book.notes.push_back(
          note_by(authors[folded(notice.author)], move.scribe.plain(notice.author),
                  fmt::format("{}{}\n{}", date_prefix(notice.posted), move.scribe.plain(notice.subject),
                              move.text_of(notice.text).chars)));
    }
    move_book(move, book);
  }
}

}  // namespace riffle::world::circle_import
