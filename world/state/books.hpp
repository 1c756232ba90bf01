#pragma once

#include <string>
#include <vector>

#include "world/state/world.hpp"

namespace riffle::world {

struct NumberedEntry {
  RecordKey key;
  BookEntry entry;
};

/// Oldest first.
std::vector<NumberedEntry> read_book(const World& world, const std::string& book);
// Nobody is told of either of these until it is on disk.
void add_entry(World& world, const std::string& book, BookEntry entry);
void remove_entry(World& world, const RecordKey& key);

}  // namespace riffle::world
