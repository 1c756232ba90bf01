#include "server/storage/schema.hpp"

#include <fmt/format.h>

#include <array>

#include "server/storage/format_2.hpp"
#include "server/storage/format_3.hpp"

namespace riffle::server {
namespace {

void create_format_1(Database& database) {
  database.execute(R"sql(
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
)sql");
}

/// Each makes the next format. Add to the end, and never edit one that has been released.
constexpr std::array kMigrations{create_format_1, migrate_to_format_2, migrate_to_format_3};

}  // namespace

std::int64_t current_format() { return std::ssize(kMigrations); }

void migrate(Database& database, std::int64_t format) {
  for (auto done = static_cast<std::size_t>(format); done < kMigrations.size(); ++done)
    kMigrations.at(done)(database);
  database.execute(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, current_format())
          .c_str());
}

}  // namespace riffle::server
