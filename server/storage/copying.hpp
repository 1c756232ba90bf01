#pragma once

#include <filesystem>
#include <string>
#include "server/base/descriptor.hpp"

namespace riffle::server {

class Database;

/// A copy of a database, which gets its name only when it is whole and on disk. Until then it lies beside
/// that as NAME.partial-XXXXXX. Each function throws `StorageError`.
class PartialCopy {
 public:
  explicit PartialCopy(std::filesystem::path file);
  PartialCopy(const PartialCopy&) = delete;
  PartialCopy& operator=(const PartialCopy&) = delete;
  /// Removes it, unless it is finished.
  ~PartialCopy();

  /// With all that is committed.
  void fill_from(Database& source);
  /// It replaces any file of that name.
  void finish();
  [[nodiscard]] std::filesystem::path partial() const { return partial_; }

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  std::string partial_;
  Descriptor descriptor_;  ///< Locked, to show that it is still being written.
};

/// Copies all that is committed to `file`, which must not exist. Throws `StorageError`.
void copy_database(const std::filesystem::path& database, const std::filesystem::path& file);

/// Removes the partial copies in `folder` that nobody is writing any more, and logs each.
void clear_partial_copies(const std::filesystem::path& folder);

}  // namespace riffle::server
