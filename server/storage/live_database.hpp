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

/// The database of a running server. A file that has been deleted or replaced can still be written to, but
/// what is written is gone at the next start. So this also minds that its files are the ones at their paths.
class LiveDatabase {
 public:
  /// Claims the folder. Throws `StorageError`.
  explicit LiveDatabase(const std::filesystem::path& folder);

  Database& database() { return *database_; }
  /// One transaction, as `BatchWriter::commit`.
  void commit(std::span<const SaveBatch> batches);

  /// If a file is no longer at its path, writes them all anew from what is open, and returns a sentence that
  /// says so. If that throws `StorageError`, nothing committed is safe until a later call succeeds.
  std::optional<std::string> put_back_in_place();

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

  static std::optional<FileId> id_at(const std::filesystem::path& path);
  void open();
  std::string write_anew();

  std::filesystem::path folder_;
  Descriptor claim_;
  std::optional<FileId> folder_id_;
  std::optional<Database> database_;
  std::optional<BatchWriter> writer_;
  std::vector<OpenFile> files_;  ///< The database, and then its log and the log's index.
  std::string news_;             ///< Of a rewrite whose result is not open yet.
};

}  // namespace riffle::server
