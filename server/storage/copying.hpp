#pragma once

#include <filesystem>
#include <string>
#include "server/base/descriptor.hpp"

namespace riffle::server {

class Database;

/// A copy of a database, which gets its name only when it is whole and on disk. Until then it lies beside
/// that as NAME.riffle-partial-XXXXXX. Each function throws `StorageError`.
class PartialCopy {
 public:
  explicit PartialCopy(std::filesystem::path file);
  PartialCopy(const PartialCopy&) = delete;
  PartialCopy& operator=(const PartialCopy&) = delete;
  /// Removes it, unless it is finished.
  ~PartialCopy();

  /// With all that is committed.
  void fill_from(Database& source);
  /// It fails if a file has that name.
  void finish();
  void finish_in_place_of_any_file();
  [[nodiscard]] std::filesystem::path partial() const { return partial_; }

 private:
  [[noreturn]] void fail() const;
  void keep_name();

  std::filesystem::path file_;
  std::string partial_;
  Descriptor descriptor_;  ///< Locked, to show that it is still being written.
};

/// Removes the partial copies in `folder` that nobody is writing any more, and logs each.
void clear_partial_copies(const std::filesystem::path& folder);

}  // namespace riffle::server
