#pragma once

#include <string>
#include <vector>

#include "world/engine/state/world.hpp"

namespace riffle::world {

struct NumberedEntry {
  RecordKey key;
  BookEntry entry;
};

inline constexpr const char* kReportBook = "reports";
/// How the text of a report of a player starts. Their name follows.
inline constexpr std::string_view kReportOf = "report of ";
inline bool is_of_a_player(const BookEntry& report) { return report.text.starts_with(kReportOf); }

inline BookEntry entry_by(const Thing& player, std::string text, std::int64_t score = 0) {
  return {
      .name = player.character->name, .text = std::move(text), .score = score, .by = {player.character->id}};
}
inline std::string mailbox_of(CharacterId owner) { return "mail " + std::to_string(owner.value); }

/// Of every book whose name starts so.
std::vector<NumberedEntry> read_books(const World& world, std::string_view prefix);
/// Oldest first.
std::vector<NumberedEntry> read_book(const World& world, const std::string& book);
// Nobody is told of either of these until it is on disk.
void add_entry(World& world, const std::string& book, BookEntry entry);
void remove_entry(World& world, const RecordKey& key);

}  // namespace riffle::world
