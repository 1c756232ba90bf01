#include "tests/support/row_store.hpp"

#include <algorithm>
#include <tuple>

namespace riffle::test {
namespace {

template <class Row, class KeyOf>
void upsert(std::vector<Row>& table, const std::vector<Row>& rows, const KeyOf& key) {
  for (const Row& row : rows) {
    const auto at = std::ranges::lower_bound(table, key(row), {}, key);
    if (at != table.end() && key(*at) == key(row)) {
      *at = row;
    } else {
      table.insert(at, row);
    }
  }
}

}  // namespace

void MemoryStore::write(const world::Changes& changes) {
  const auto has = [](const auto& list, const auto& value) {
    return std::ranges::find(list, value) != list.end();
  };
  std::erase_if(rows_.things, [&](const auto& row) { return has(changes.removed_things, row.id); });
  std::erase_if(rows_.levels, [&](const auto& row) { return has(changes.removed_levels, row.key); });
  std::erase_if(rows_.records, [&](const auto& row) { return has(changes.removed_records, row.key); });
  std::erase_if(rows_.maps, [&](const world::MapRow& row) {
    return has(changes.removed_levels, row.level) ||
           has(changes.forgotten_maps, world::ForgottenMap{row.character, row.level}) ||
           has(changes.forgotten_maps, world::ForgottenMap{std::nullopt, row.level});
  });
  for (const world::CharacterId id : changes.removed_characters) {
    std::erase_if(rows_.characters, [&](const auto& row) { return row.id == id; });
    std::erase_if(rows_.positions, [&](const auto& row) { return row.character == id; });
    std::erase_if(rows_.maps, [&](const auto& row) { return row.character == id; });
  }
  std::erase_if(rows_.escrows, [&](const auto& row) { return has(changes.removed_escrows, row.number); });
  std::erase_if(rows_.stores, [&](const auto& row) { return has(changes.removed_store_rows, row.key); });

  rows_.world = changes.rows.world;
  std::erase_if(rows_.places, [&](const auto& row) { return has(changes.removed_places, row.place); });
  upsert(rows_.places, changes.rows.places, [](const auto& row) { return row.place; });
  upsert(rows_.stores, changes.rows.stores, [](const auto& row) { return row.key; });
  upsert(rows_.escrows, changes.rows.escrows, [](const auto& row) { return row.number; });
  upsert(rows_.characters, changes.rows.characters, [](const auto& row) { return row.id; });
  upsert(rows_.positions, changes.rows.positions, [](const auto& row) { return row.character; });
  upsert(rows_.things, changes.rows.things, [](const auto& row) { return row.id; });
  upsert(rows_.levels, changes.rows.levels, [](const auto& row) { return row.key; });
  upsert(rows_.records, changes.rows.records, [](const auto& row) { return row.key; });
  upsert(rows_.definitions, changes.rows.definitions, [](const auto& row) { return row.key; });
  upsert(rows_.once_effects, changes.rows.once_effects, [](const auto& row) { return row.zone; });
  upsert(rows_.script_states, changes.rows.script_states, [](const auto& row) { return row.zone; });
  upsert(rows_.maps, changes.rows.maps,
         [](const auto& row) { return std::tuple{row.character, row.level, row.chunk}; });
}

}  // namespace riffle::test
