#include "server/storage/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <system_error>
#include <utility>

namespace riffle::server {
namespace {

constexpr int kLockPatienceMs = 250;

SqliteError::Cause cause_of(int result) {
  switch (result) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return SqliteError::Cause::damage;
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_RANGE:
    case SQLITE_TOOBIG:
      return SqliteError::Cause::request;
    default:
      return SqliteError::Cause::surroundings;
  }
}

}  // namespace

Database::Database(std::filesystem::path file, Access access) : file_(std::move(file)) {
  // Otherwise each allocation takes a lock that all connections share. It has to come before the first opens.
  [[maybe_unused]] static const int counts_no_memory = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  const int mode = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  sqlite3* connection = nullptr;
  // Absolute, because SQLite reads a name that starts with "file:" as a URI.
  const int result = sqlite3_open_v2(std::filesystem::absolute(file_).c_str(), &connection,
                                     mode | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  check(result);
  sqlite3_busy_timeout(connection, kLockPatienceMs);
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

void Database::check(int result) const {
  if (result == SQLITE_OK) return;
  std::string message = fmt::format("{}: {}", file_.string(), sqlite3_errmsg(connection_.get()));
  const int system_cause = sqlite3_system_errno(connection_.get());
  if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && system_cause != 0) {
    message += fmt::format(" ({})", std::generic_category().message(system_cause));
  }
  throw SqliteError(message, cause_of(result));
}

void Database::execute(const char* script) {
  check(sqlite3_exec(connection_.get(), script, nullptr, nullptr, nullptr));
}

std::int64_t Database::number(const char* query) {
  Statement statement{*this, query};
  return statement.next_row() ? statement.integer(0) : 0;
}

void Database::roll_back() noexcept {
  if (sqlite3_get_autocommit(connection_.get()) == 0) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

void Database::fold_log_on_close(bool fold) {
  check(sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, fold ? 0 : 1, nullptr));
}

void Database::leave_log_to_caller(int& pages) {
  const auto note_length = [](void* length, sqlite3* /*connection*/, const char* /*schema*/, int in_log) {
    *static_cast<int*>(length) = in_log;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(connection_.get(), note_length, &pages);
}

void Database::fold_log() { execute("PRAGMA wal_checkpoint(PASSIVE)"); }

void Database::free_cache() noexcept { sqlite3_db_release_memory(connection_.get()); }

int Database::changes() const { return sqlite3_changes(connection_.get()); }

Statement::Statement(Database& database, const char* sql) : database_(&database) {
  sqlite3_stmt* statement = nullptr;
  database.check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &statement, nullptr));
  statement_.reset(statement);
}

void Statement::Finalize::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

bool Statement::next_row() {
  if (sqlite3_step(statement_.get()) == SQLITE_ROW) return true;
  database_->check(sqlite3_reset(statement_.get()));
  return false;
}

bool Statement::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Statement::text(int column) const {
  const std::span<const std::byte> bytes = blob(column);
  return bytes.empty() ? std::string{}
                       : std::string{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::span<const std::byte> Statement::blob(int column) const {
  const auto* bytes = static_cast<const std::byte*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::bind(int index, std::int64_t number) {
  database_->check(sqlite3_bind_int64(statement_.get(), index, number));
}

// Text and bytes are not copied: `run` has finished with them before it returns.
void Statement::bind(int index, std::string_view text) {
  const char* chars = text.empty() ? "" : text.data();
  database_->check(
      sqlite3_bind_text64(statement_.get(), index, chars, text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(int index, std::span<const std::byte> bytes) {
  database_->check(sqlite3_bind_blob64(statement_.get(), index, bytes.data(), bytes.size(), SQLITE_STATIC));
}

void Statement::bind(int index, std::nullopt_t /*null*/) {
  database_->check(sqlite3_bind_null(statement_.get(), index));
}

}  // namespace riffle::server
