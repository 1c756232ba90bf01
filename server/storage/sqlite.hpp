#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/storage/records.hpp"

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as storage needs. A connection and its statements belong to one thread at a time.

namespace riffle::server {

class SqliteError : public StorageError {
 public:
  enum class Cause : std::uint8_t {
    surroundings,  ///< A full disk, a lock, a failed write: trying again may help.
    damage,        ///< The file itself is at fault.
    request,       ///< It was asked to break a constraint, or for something else that it will never do.
  };

  SqliteError(const std::string& message, Cause cause) : StorageError(message), cause_(cause) {}
  [[nodiscard]] Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

class Database {
 public:
  enum class Access : std::uint8_t { read, write };

  /// The file must exist. Every failure, here and in `Statement`, throws `SqliteError`.
  Database(std::filesystem::path file, Access access);

  /// Runs fixed SQL that takes no values.
  void execute(const char* script);
  /// The first column of the first row.
  [[nodiscard]] std::int64_t number(const char* query);
  /// Ends the open transaction, if a failure has not already done so.
  void roll_back() noexcept;
  /// Whether closing folds the write-ahead log into the file and removes it.
  void fold_log_on_close(bool fold);
  /// From now on the file itself is written only by `fold_log`, and on closing. Until then `pages` is kept at
  /// the
  /// length of the log. It must outlive the connection.
  void leave_log_to_caller(int& pages);
  /// As much of it as no reader still needs.
  void fold_log();
  /// For reading through it once, when to cache more than a few pages would only take memory.
  void cache_little() { execute("PRAGMA cache_size = -256"); }
  void cache_as_usual() { execute("PRAGMA cache_size = -2000"); }
  /// Frees the pages that it has cached.
  void free_cache() noexcept;
  /// How many rows the last statement changed.
  [[nodiscard]] int changes() const;
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

 private:
  friend class Statement;
  struct Close {
    void operator()(sqlite3* connection) const;
  };
  void check(int result) const;

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, Close> connection_;
};

class Statement {
 public:
  Statement(Database& database, const char* sql);

  /// For ?1, ?2 and so on. They have to last until the last row has been read.
  template <class... Values>
  void bind_all(const Values&... values) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }

  /// Runs it to its end with these values.
  template <class... Values>
  void run(const Values&... values) {
    bind_all(values...);
    while (next_row()) {
    }
  }

  [[nodiscard]] bool next_row();
  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::string text(int column) const;
  /// Good until the next row.
  [[nodiscard]] std::span<const std::byte> blob(int column) const;

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind(int index, std::int64_t number);
  void bind(int index, std::string_view text);
  void bind(int index, std::span<const std::byte> bytes);
  void bind(int index, std::nullopt_t /*null*/);
  template <class Tag, class Number>
  void bind(int index, world::Id<Tag, Number> name) {
    bind(index, static_cast<std::int64_t>(name.value));
  }

  Database* database_;
  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
};

}  // namespace riffle::server
