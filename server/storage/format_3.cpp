#include "server/storage/format_3.hpp"

#include <fmt/format.h>

#include "server/storage/old_passwords.hpp"
#include "server/storage/rewriting.hpp"
#include "server/storage/sqlite.hpp"
#include "world/engine/saving/from_format_2.hpp"

namespace riffle::server {
namespace {

void convert_to_format_3(Database& database, world::FromFormat2& converter) {
  using boost::json::object;
  rewrite_details(database, "characters", "''",
                  [&](const OldRow&, object& details) { converter.convert_character(details); });
  rewrite_details(database, "records", "book",
                  [&](const OldRow& row, object& details) { converter.convert_record(row.about, details); });
  rewrite_details(database, "definitions", "''",
                  [](const OldRow&, object& details) { world::FromFormat2::convert_definition(details); });
  rewrite_details(database, "once_effects", "''",
                  [](const OldRow&, object& details) { world::FromFormat2::convert_once_effects(details); });
  for (const char* table :
       {"characters", "positions", "things", "levels", "records", "definitions", "once_effects", "memos"}) {
    const std::string update = fmt::format(R"sql(
      UPDATE {} SET details = json_set(details, '$.format', 3)
      WHERE iif(json_valid(details), json_extract(details, '$.format'), 0) = 2)sql",
                                           table);
    database.execute(update.c_str());
  }
}

/// Format 2 did not keep the last id that it had given out, but each deletion can have hidden only one.
void create_identity(Database& database, std::uint64_t last_guest) {
  Statement{database, R"sql(
    INSERT INTO identity (id, world, last_character, last_guest) VALUES (
      1,
      lower(hex(randomblob(4))),
      (SELECT coalesce(max(id), 0) FROM accounts) +
        (SELECT count(*) FROM audit WHERE line = 'deleteme' OR line LIKE 'delete % confirm'),
      ?))sql"}
      .run(static_cast<std::int64_t>(last_guest));
}

}  // namespace

void migrate_to_format_3(Database& database) {
  database.execute(R"sql(
    ALTER TABLE accounts ADD COLUMN last_login       INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD COLUMN last_host        TEXT NOT NULL DEFAULT '';
    ALTER TABLE accounts ADD COLUMN is_cleared       INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD COLUMN has_old_password INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD COLUMN old_setting      TEXT NOT NULL DEFAULT '';
    ALTER TABLE accounts ADD COLUMN old_length       INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD COLUMN old_file_time    INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD COLUMN given_once       TEXT NOT NULL DEFAULT '';

    CREATE TABLE escrows (
      number  INTEGER PRIMARY KEY,
      details TEXT NOT NULL
    ) STRICT;

    CREATE TABLE places (
      instance INTEGER NOT NULL,
      zone     TEXT NOT NULL,
      spot     TEXT NOT NULL,
      details  TEXT NOT NULL,
      PRIMARY KEY (instance, zone, spot)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE stores (
      zone    TEXT NOT NULL,
      store   TEXT NOT NULL,
      key     TEXT NOT NULL,
      details TEXT NOT NULL,
      PRIMARY KEY (zone, store, key)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE identity (
      id             INTEGER PRIMARY KEY CHECK (id = 1),
      world          TEXT NOT NULL,
      last_character INTEGER NOT NULL,
      last_guest     INTEGER NOT NULL
    ) STRICT;
  )sql");
  erase_old_passwords(database);

  world::FromFormat2 converter;
  for (Statement select{database, "SELECT name, id FROM characters"}; select.next_row();)
    converter.add_character(select.text(0), {static_cast<std::uint64_t>(select.integer(1))});
  // No later guest may get the number of one who is banned.
  for (Statement select{database, "SELECT target FROM bans WHERE kind = 'name'"}; select.next_row();)
    converter.id_of(select.text(0));
  convert_to_format_3(database, converter);
  create_identity(database, converter.last_guest());
}

}  // namespace riffle::server
