#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "server/storage/sqlite.hpp"

namespace riffle::server {

/// Gives a partial copy, which is still empty, the tables of the current format.
void create_tables(const std::filesystem::path& file);

/// Throws `StorageError` if it is empty, foreign or from a newer version.
std::int64_t format_of(Database& database);

/// Opens a database for the server, and brings it to the current format, leaving a copy of an older one
/// beside it. One that is damaged, foreign or from a newer version is refused with `StorageError`, and stays
/// as it was. Where opening needs no write, the search for damage is left to `check_for_damage`.
Database open_database(const std::filesystem::path& file);

/// Reads a database that may be in use, and changes nothing. If it is of an older format, a copy in `scratch`
/// is migrated and read. `use` is as for `Storage::load`. Throws `StorageError` if `open_database` would.
void try_database(const std::filesystem::path& file, const std::filesystem::path& scratch,
                  const std::function<void(SavedState&, const world::ThingReader&)>& use);

/// The same, and reads every row as a start would.
void prove_that_it_loads(const std::filesystem::path& file, const std::filesystem::path& scratch);

/// Reads every page, through a connection of its own. Throws `StorageError`.
void check_for_damage(const std::filesystem::path& file);

/// Throws `StorageError` for damage, and otherwise throws `error` again.
[[noreturn]] void refuse_if_damaged(const std::filesystem::path& file, const SqliteError& error);

[[noreturn]] void refuse_damaged(const std::filesystem::path& file, std::string_view symptom);
[[noreturn]] void refuse_bad_row(const std::filesystem::path& file, std::string_view symptom);

}  // namespace riffle::server
