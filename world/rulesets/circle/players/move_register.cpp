#include "world/rulesets/circle/players/move_register.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/state/books.hpp"
#include "world/rulesets/circle/players/tagged_line.hpp"

namespace riffle::world::circle_import {
namespace {

constexpr const char* kMovedCharactersBook = "moved characters";

RecordKey register_key_of(CharacterId id) {
  return {kMovedCharactersBook, static_cast<std::int64_t>(id.value)};
}

}  // namespace

std::vector<EarlierImport> earlier_imports(const World& world) {
  std::vector<EarlierImport> imports;
  for (const auto& [key, entry] : read_book(world, kMovedCharactersBook)) {
    const auto [game_mark, times] = first_word(entry.text);
    const auto [birth, last_login] = first_word(times);
    imports.push_back({.id = {static_cast<std::uint64_t>(key.number)},
                       .game_mark = std::string{game_mark},
                       .old_name = entry.name,
                       .old_id = entry.score,
                       .birth = parse_long(birth).value_or(0),
                       .last_login = parse_long(last_login).value_or(0),
                       .has_played = entry.seen});
  }
  return imports;
}

void register_import(World& world, const EarlierImport& import) {
  world.books.put(register_key_of(import.id),
                  {.name = import.old_name,
                   .text = fmt::format("{} {} {}", import.game_mark, import.birth, import.last_login),
                   .score = import.old_id,
                   .seen = import.has_played});
}

void forget_import(World& world, CharacterId id) { world.books.erase(register_key_of(id)); }

void note_played_here(World& world, const Thing& player) {
  const RecordKey key = register_key_of(player.character->id);
  if (const BookEntry* entry = world.books.find(key); entry != nullptr && !entry->seen)
    world.books.edit(key).seen = true;
}

}  // namespace riffle::world::circle_import
