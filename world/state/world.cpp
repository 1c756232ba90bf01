#include "world/state/world.hpp"

namespace riffle::world {

std::vector<Level*> adventure_levels(const World& world, const Level& level) {
  std::vector<Level*> found;
  const auto zones = world.adventures.find(level.zone->adventure());
  if (zones == world.adventures.end()) return found;
  for (const std::string& zone : zones->second) {
    if (Level* part = world.level({level.key.instance, zone})) found.push_back(part);
  }
  return found;
}

std::vector<std::pair<RecordKey, BookEntry*>> read_book(World& world, const std::string& book) {
  std::vector<std::pair<RecordKey, BookEntry*>> entries;
  for (auto at = world.books.lower_bound({book, 0}); at != world.books.end() && at->first.book == book;
       ++at) {
    entries.emplace_back(at->first, &at->second);
  }
  return entries;
}

void add_entry(World& world, const std::string& book, BookEntry entry) {
  const auto earlier = read_book(world, book);
  const RecordKey key{book, earlier.empty() ? 1 : earlier.back().first.number + 1};
  world.books[key] = std::move(entry);
  world.ledger.note_entry(key);
}

void remove_entry(World& world, const RecordKey& key) {
  world.ledger.note_entry(key);
  world.books.erase(key);
}

}  // namespace riffle::world
