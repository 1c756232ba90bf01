#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace riffle::server {

struct Repair {
  std::filesystem::path copy;         ///< Empty if every row could be read.
  std::vector<std::string> findings;  ///< For each bad row: what it was, and what became of it.
};

/// Makes a copy of a database, beside it, that loads. Each row that could not be read is kept in the copy's
/// table `set_aside`. The database itself is only read. Throws `StorageError`.
Repair repair_database(const std::filesystem::path& file);

}  // namespace riffle::server
