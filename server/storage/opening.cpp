#include "server/storage/opening.hpp"

#include <fmt/format.h>

#include "server/log/log.hpp"
#include "server/storage/copying.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/old_passwords.hpp"
#include "server/storage/schema.hpp"
#include "server/storage/state_reader.hpp"
#include "world/game/game.hpp"

namespace riffle::server {
namespace {

/// What SQLite would pass over, or mend by overwriting. Returns whether a write-ahead log is waiting.
bool inspect_files(const std::filesystem::path& file) {
  constexpr std::uintmax_t kSmallestPage = 512;

  const std::filesystem::path log = file.string() + "-wal";
  const bool has_log = std::filesystem::exists(log) && std::filesystem::file_size(log) > 0;
  if (std::filesystem::file_size(file) % kSmallestPage != 0) {
    refuse_damaged(file, "it is cut short, or is not a database");
  }
  if (has_log && !is_meant_to_have_a_log(file)) {
    throw StorageError(fmt::format(
        "{} is left over from another database than {}. To go back to a backup: riffle restore FILE",
        log.string(), file.string()));
  }
  return has_log;
}

void search_for_damage(Database& database) {
  if (Statement check{database, "PRAGMA integrity_check(1)"}; check.next_row() && check.text(0) != "ok") {
    const std::string finding = check.text(0);
    refuse_damaged(database.file(), finding.substr(finding.rfind('\n') + 1));
  }
  if (Statement check{database, "PRAGMA foreign_key_check"}; check.next_row()) {
    refuse_bad_row(database.file(),
                   fmt::format("table {}, {}: it refers to a row that {} lacks", check.text(0),
                               check.is_null(1) ? "a row" : "row " + check.text(1), check.text(2)));
  }
}

/// Such as riffle.format-1.db. One that an earlier upgrade left is not overwritten.
std::filesystem::path name_for_copy(const std::filesystem::path& file, std::int64_t format) {
  for (int number = 1;; ++number) {
    std::filesystem::path copy = file;
    copy.replace_extension(number == 1 ? fmt::format(".format-{}.db", format)
                                       : fmt::format(".format-{}.{}.db", format, number));
    if (!std::filesystem::exists(std::filesystem::symlink_status(copy))) return copy;
  }
}

/// Commits only if the world can read every row of the result.
void migrate_whole(Database& database, std::int64_t format) {
  // What a migration erases must not linger in free pages.
  database.execute("PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
  try {
    migrate(database, format);
    world::Game::check_rows(read_state(database).world);
    database.execute("COMMIT; PRAGMA secure_delete = OFF");
  } catch (...) {
    database.roll_back();
    throw;
  }
}

void erase_passwords_in_copy(const std::filesystem::path& file) {
  Database copy{file, Database::Access::write};
  copy.execute("PRAGMA secure_delete = ON; BEGIN");
  erase_old_passwords(copy);
  copy.execute("COMMIT; VACUUM");
}

/// Riffle 0.2.0 left them in its copies of format 1.
void erase_passwords_in_earlier_copies(const std::filesystem::path& file) {
  const std::string start = file.stem().string() + ".format-1.";
  for (const auto& entry :
       std::filesystem::directory_iterator{std::filesystem::absolute(file).parent_path()}) {
    if (!entry.path().filename().string().starts_with(start) || entry.path().extension() != ".db") continue;
    try {
      erase_passwords_in_copy(entry.path());
    } catch (const SqliteError& error) {
      log::warn("an old copy may hold passwords, and they cannot be erased: {}", error.what());
    }
  }
}

void upgrade(Database& database, std::int64_t format) {
  const std::filesystem::path copy = name_for_copy(database.file(), format);
  try {
    PartialCopy partial{copy};
    partial.fill_from(database);
    erase_passwords_in_copy(partial.partial());
    partial.finish();
  } catch (const StorageError& error) {
    throw StorageError(fmt::format("{} was not upgraded, since it could not be backed up first: {}",
                                   database.file().string(), error.what()));
  }
  try {
    migrate_whole(database, format);
  } catch (...) {
    std::error_code ignored;
    std::filesystem::remove(copy, ignored);
    throw;
  }
  if (format == 2) erase_passwords_in_earlier_copies(database.file());
  log::info("upgraded {} from format {} to {}; the database as it was is now {}", database.file().string(),
            format, current_format(), copy.string());
}

bool keeps_a_log(Database& database) {
  Statement mode{database, "PRAGMA journal_mode"};
  return mode.next_row() && mode.text(0) == "wal";
}

}  // namespace

void refuse_damaged(const std::filesystem::path& file, std::string_view symptom) {
  throw StorageError(fmt::format(
      "{} is damaged ({}); it was left untouched. To go back to a sound backup: riffle restore FILE",
      file.string(), symptom));
}

void refuse_bad_row(const std::filesystem::path& file, std::string_view symptom) {
  throw StorageError(
      fmt::format("{} is damaged ({}); it was left untouched. To set that row aside, in a copy: riffle "
                  "repair. To go back to a sound backup: riffle restore FILE",
                  file.string(), symptom));
}

std::int64_t format_of(Database& database) {
  const std::string name = database.file().string();
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > current_format()) {
    throw StorageError(
        fmt::format("{} is from a newer version of Riffle (its schema is {}, and this version "
                    "knows {}); it was left untouched",
                    name, version, current_format()));
  }
  if (version == 0 && database.number("SELECT count(*) FROM sqlite_schema") == 0)
    throw StorageError(fmt::format("{} is empty", name));
  if (version <= 0 || database.number("PRAGMA application_id") != kApplicationId)
    throw StorageError(fmt::format("{} is not a Riffle database; it was left untouched", name));
  return version;
}

void create_tables(const std::filesystem::path& file) {
  Database database{file, Database::Access::write};
  migrate_whole(database, 0);
}

Database open_database(const std::filesystem::path& file) {
  const bool has_log = inspect_files(file);
  try {
    Database database{file, Database::Access::write};
    // Until the first save, the world may yet refuse a row.
    database.fold_log_on_close(!has_log);
    const std::int64_t format = format_of(database);
    if (format < current_format() || !keeps_a_log(database)) search_for_damage(database);
    database.execute(R"sql(
      PRAGMA synchronous = FULL;
      PRAGMA foreign_keys = ON;
      PRAGMA temp_store = MEMORY;
      PRAGMA journal_size_limit = 16777216;
    )sql");
    if (format < current_format()) {
      upgrade(database, format);
    } else if (!keeps_a_log(database)) {
      // A restored backup. Giving it a log is a write, so it is read through first.
      world::Game::check_rows(read_state(database).world);
    }
    database.execute("PRAGMA journal_mode = WAL");
    return database;
  } catch (const world::UnreadableRow& row) {
    refuse_bad_row(file, row.what());
  } catch (const SqliteError& error) {
    refuse_if_damaged(file, error);
  }
}

void try_database(const std::filesystem::path& file, const std::filesystem::path& scratch,
                  const std::function<void(SavedState&, const world::ThingReader&)>& use) {
  const auto read = [&](Database& database) {
    SavedState state = read_all_but_things(database);
    use(state, [&](const auto& take) { read_things(database, take); });
  };
  // SQLite would delete the log of an empty one.
  if (std::filesystem::is_empty(file)) throw StorageError(fmt::format("{} is empty", file.string()));
  try {
    Database database{file, Database::Access::read};
    const std::int64_t format = format_of(database);

    search_for_damage(database);
    if (format == current_format()) {
      database.execute("BEGIN");  // So that every table is read as of one moment.
      return read(database);
    }
    PartialCopy copy{scratch / "trial.db"};
    copy.fill_from(database);
    Database migrated{copy.partial(), Database::Access::write};
    migrate_whole(migrated, format);
    read(migrated);
  } catch (const world::UnreadableRow& row) {
    refuse_bad_row(file, row.what());
  } catch (const SqliteError& error) {
    refuse_if_damaged(file, error);
  }
}

void prove_that_it_loads(const std::filesystem::path& file, const std::filesystem::path& scratch) {
  try_database(file, scratch, [](SavedState& state, const world::ThingReader& things) {
    world::Game::check_rows(state.world, things);
  });
}

void check_for_damage(const std::filesystem::path& file) {
  try {
    Database database{file, Database::Access::read};
    database.cache_little();
    search_for_damage(database);
  } catch (const SqliteError& error) {
    refuse_if_damaged(file, error);
  }
}

void refuse_if_damaged(const std::filesystem::path& file, const SqliteError& error) {
  if (error.cause() != SqliteError::Cause::damage) throw error;
  const std::string_view message = error.what();
  refuse_damaged(file, message.substr(message.rfind(": ") + 2));
}

}  // namespace riffle::server
