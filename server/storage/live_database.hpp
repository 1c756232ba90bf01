#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>
#include "server/base/descriptor.hpp"
#include "server/storage/batch_writer.hpp"
#include "server/storage/sqlite.hpp"

namespace riffle::server {

/// Gives a folder whose database is missing or empty a new one. Its backups stay. A database that holds a
/// world is left as it is, so a flag that is forgotten in a service's command line costs nothing.
void begin_new_world(const std::filesystem::path& folder);

/// The database of a running server. A file that has been deleted or replaced can still be written to, but
/// what is written is gone at the next start. So this also minds that its files are the ones at their paths,
/// and that nothing else has written over them.
class LiveDatabase {
 public:
  /// Claims the folder. Throws `StorageError`.
  explicit LiveDatabase(const std::filesystem::path& folder);

  Database& database() { return *database_; }
  /// Frees the pages that SQLite has cached.
  void free_cache() {
    if (database_) database_->free_cache();
  }
  /// One transaction, as `BatchWriter::commit`.
  void commit(std::span<const SaveBatch> batches);

  /// If a file is no longer at its path, writes them all anew from what is open, and returns a sentence that
  /// says so. If that throws `StorageError`, nothing committed is safe until a later call succeeds.
  std::optional<std::string> put_back_in_place();

  /// Whether something else has written to the file where it lies, as `cp` does. From then on nothing that it
  /// holds can be trusted, and nothing may be committed until `write_whole` has succeeded.
  [[nodiscard]] bool is_overwritten();

  /// Makes a new database of these batches, and sets the file that was there aside. Throws `StorageError`.
  void write_whole(std::span<const SaveBatch> batches);

 private:
  struct FileId {
    dev_t device = 0;
    ino_t inode = 0;
    bool operator==(const FileId&) const = default;
  };
  struct OpenFile {
    std::filesystem::path path;
    FileId id;
  };

  /// It changes with every write.
  struct Stamp {
    off_t size = 0;
    time_t seconds = 0;
    long nanoseconds = 0;
    bool operator==(const Stamp&) const = default;
  };

  /// Nothing if the database's path leads to another file than the one that is open.
  [[nodiscard]] std::optional<Stamp> stamp_now() const;
  void fold_log_if_long();
  void reclaim_folder();
  void close();
  static std::optional<FileId> id_at(const std::filesystem::path& path);
  void open();
  std::string write_anew();

  std::filesystem::path folder_;
  Descriptor claim_;
  std::optional<FileId> folder_id_;
  std::string world_id_;
  int pages_in_log_ = 0;
  std::optional<Stamp> stamp_;  ///< As this server left the file.
  bool is_overwritten_ = false;
  std::optional<Database> database_;
  std::optional<BatchWriter> writer_;
  std::vector<OpenFile> files_;  ///< The database, and then its log and the log's index.
  std::string news_;             ///< Of a rewrite whose result is not open yet.
};

}  // namespace riffle::server
