#include "world/engine/state/books.hpp"
#include "world/base/words.hpp"
#include "world/base/work.hpp"

namespace riffle::world {
namespace {

void hold_back_readers(World& world) {
  world.ledger.commit_before_telling();
  world.last_book_change = world.ledger.pending();
}

}  // namespace

std::vector<NumberedEntry> read_books(const World& world, std::string_view prefix) {
  std::vector<NumberedEntry> entries;
  for (auto at = world.books->lower_bound(RecordKey{std::string{prefix}, 0});
       at != world.books->end() && at->first.book.starts_with(prefix); ++at) {
    count_work(cost::kName);
    entries.push_back({at->first, at->second});
  }
  return entries;
}

std::vector<NumberedEntry> read_book(const World& world, const std::string& book) {
  std::vector<NumberedEntry> entries;
  for (auto at = world.books->lower_bound(RecordKey{book, 0}); at != world.books->end(); ++at) {
    if (at->first.book != book) break;
    count_work(cost::kName);
    entries.push_back({at->first, at->second});
  }
  return entries;
}

void add_entry(World& world, const std::string& book, BookEntry entry) {
  const std::vector<NumberedEntry> earlier = read_book(world, book);
  world.books.put({book, earlier.empty() ? 1 : earlier.back().key.number + 1}, std::move(entry));
  hold_back_readers(world);
}

void remove_entry(World& world, const RecordKey& key) {
  world.books.erase(key);
  hold_back_readers(world);
}

}  // namespace riffle::world
