#include "server/storage/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>

namespace riffle::server {
namespace {

constexpr std::int64_t kApplicationId = 0x52666C65;  // "Rfle"

/// `user_version` counts the ones that a database has had. Add to the end; never edit a released one.
constexpr std::array kMigrations{R"sql(
CREATE TABLE world (
  id            INTEGER PRIMARY KEY CHECK (id = 1),
  seed          INTEGER NOT NULL,
  tick          INTEGER NOT NULL,
  last_thing    INTEGER NOT NULL,
  last_instance INTEGER NOT NULL
) STRICT;

CREATE TABLE accounts (
  id            INTEGER PRIMARY KEY,
  name          TEXT NOT NULL UNIQUE COLLATE NOCASE,
  password_hash TEXT NOT NULL,
  created       INTEGER NOT NULL
) STRICT;

CREATE TABLE characters (
  id         INTEGER PRIMARY KEY REFERENCES accounts DEFERRABLE INITIALLY DEFERRED,
  name       TEXT NOT NULL,
  role       TEXT NOT NULL,
  gold       INTEGER NOT NULL CHECK (gold >= 0),
  experience INTEGER NOT NULL,
  details    TEXT NOT NULL
) STRICT;

CREATE TABLE positions (
  character INTEGER PRIMARY KEY REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
  instance  INTEGER NOT NULL,
  zone      TEXT NOT NULL,
  spot      TEXT NOT NULL,
  health    INTEGER NOT NULL,
  mana      INTEGER NOT NULL,
  turns     INTEGER NOT NULL
) STRICT;

CREATE TABLE things (
  id         INTEGER PRIMARY KEY,
  kind       TEXT NOT NULL,
  definition TEXT NOT NULL,
  amount     INTEGER NOT NULL CHECK (amount >= 0),
  details    TEXT NOT NULL,
  instance   INTEGER,
  zone       TEXT,
  spot       TEXT,
  character  INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
  container  INTEGER REFERENCES things DEFERRABLE INITIALLY DEFERRED,
  CONSTRAINT one_holder CHECK ((zone NOT NULL) + (character NOT NULL) + (container NOT NULL) = 1),
  CONSTRAINT whole_place CHECK ((zone IS NULL) = (instance IS NULL) AND (zone IS NULL) = (spot IS NULL)),
  CONSTRAINT not_in_itself CHECK (container IS NOT id)
) STRICT;
CREATE INDEX things_by_character ON things (character) WHERE character NOT NULL;
CREATE INDEX things_by_container ON things (container) WHERE container NOT NULL;

CREATE TABLE levels (
  instance INTEGER NOT NULL,
  zone     TEXT NOT NULL,
  seed     INTEGER NOT NULL,
  deal     INTEGER NOT NULL,
  details  TEXT NOT NULL,
  PRIMARY KEY (instance, zone)
) STRICT;

CREATE TABLE maps (
  instance  INTEGER NOT NULL,
  zone      TEXT NOT NULL,
  character INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
  chunk     INTEGER NOT NULL,
  deal      INTEGER NOT NULL,
  bits      BLOB NOT NULL,
  PRIMARY KEY (instance, zone, character, chunk)
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
  book    TEXT NOT NULL,
  number  INTEGER NOT NULL,
  details TEXT NOT NULL,
  PRIMARY KEY (book, number)
) STRICT;

CREATE TABLE bans (
  kind      TEXT NOT NULL,
  target    TEXT NOT NULL,
  reason    TEXT NOT NULL,
  banned_by TEXT NOT NULL,
  since     INTEGER NOT NULL,
  PRIMARY KEY (kind, target)
) STRICT;

CREATE TABLE audit (
  id      INTEGER PRIMARY KEY,
  time    INTEGER NOT NULL,
  who     TEXT NOT NULL,
  line    TEXT NOT NULL,
  allowed INTEGER NOT NULL
) STRICT;
)sql"};

/// What SQLite would pass over, or mend by overwriting. Returns whether a write-ahead log is waiting.
bool inspect_files(const std::filesystem::path& file) {
  constexpr std::uintmax_t kSmallestPage = 512;
  constexpr std::streamoff kJournalModeOffset = 18;
  constexpr int kWalMode = 2;

  const std::filesystem::path log = file.string() + "-wal";
  const bool has_log = std::filesystem::exists(log) && std::filesystem::file_size(log) > 0;
  if (std::filesystem::file_size(file) % kSmallestPage != 0) {
    refuse_damaged(file, "it is cut short, or is not a database");
  }
  if (has_log && std::ifstream{file, std::ios::binary}.seekg(kJournalModeOffset).get() != kWalMode) {
    throw StorageError(
        fmt::format("{} is left over from another database than {}; to restore a backup, put it "
                    "in an empty data folder",
                    log.string(), file.string()));
  }
  return has_log;
}

/// Returns how many migrations it has had.
std::int64_t inspect_contents(Database& database) {
  const std::string name = database.file().string();
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > std::ssize(kMigrations)) {
    throw StorageError(
        fmt::format("{} is from a newer version of Riffle (its schema is {}, and this version "
                    "knows {}); it was left untouched",
                    name, version, kMigrations.size()));
  }
  if (version == 0 && database.number("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (version <= 0 || database.number("PRAGMA application_id") != kApplicationId) {
    throw StorageError(fmt::format("{} is not a Riffle database; it was left untouched", name));
  }
  if (Statement check{database, "PRAGMA integrity_check(1)"}; check.next_row() && check.text(0) != "ok") {
    const std::string finding = check.text(0);
    refuse_damaged(database.file(), finding.substr(finding.rfind('\n') + 1));
  }
  if (Statement check{database, "PRAGMA foreign_key_check"}; check.next_row()) {
    refuse_damaged(database.file(),
                   fmt::format("a row of {} refers to one that {} lacks", check.text(0), check.text(2)));
  }
  return version;
}

void migrate(Database& database, std::int64_t from) {
  for (auto done = static_cast<std::size_t>(from); done < kMigrations.size(); ++done) {
    database.execute(
        fmt::format("BEGIN IMMEDIATE; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                    kMigrations[done], kApplicationId, done + 1)
            .c_str());
  }
}

}  // namespace

void refuse_damaged(const std::filesystem::path& file, std::string_view symptom) {
  throw StorageError(
      fmt::format("{} is damaged ({}); it was left untouched. Restore a backup into an empty "
                  "data folder.",
                  file.string(), symptom));
}

Database open_database(const std::filesystem::path& file) {
  const bool has_log = inspect_files(file);
  try {
    Database database{file, Database::Access::write};
    database.fold_log_on_close(!has_log);
    const std::int64_t version = inspect_contents(database);
    database.fold_log_on_close(true);
    database.execute(R"sql(
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA foreign_keys = ON;
      PRAGMA temp_store = MEMORY;
      PRAGMA journal_size_limit = 16777216;
    )sql");
    migrate(database, version);
    return database;
  } catch (const SqliteError& error) {
    if (!error.is_damage()) throw;
    const std::string_view message = error.what();
    refuse_damaged(file, message.substr(message.rfind(": ") + 2));
  }
}

}  // namespace riffle::server
