#include "tests/simulation/sqlite_store.hpp"

#include "server/storage/opening.hpp"
#include "server/storage/state_reader.hpp"

namespace riffle::test {

namespace {

server::Database new_database_in(const TempFolder& folder) {
  const std::string file = folder.write("riffle.db", "");
  server::create_tables(file);
  return server::open_database(file);
}

}  // namespace

SqliteStore::SqliteStore() : database_(new_database_in(folder_)), writer_(database_) {
  database_.execute("PRAGMA synchronous = OFF");
}

void SqliteStore::write(const world::Changes& changes) {
  server::SaveBatch batch{.world = changes, .removed_accounts = changes.removed_characters};
  for (const world::CharacterRow& row : changes.rows.characters)
    batch.accounts.push_back({row.id, row.name, "", {}});
  writer_.commit({&batch, 1});
}

const world::Rows& SqliteStore::rows() {
  rows_ = server::read_state(database_).world;
  return rows_;
}

}  // namespace riffle::test
