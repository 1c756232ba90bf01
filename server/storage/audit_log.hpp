#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/storage/records.hpp"

namespace riffle::server {

/// The latest entries that are by `word` or mention it, oldest first, through a connection of its own.
/// Reading the log is itself left out. Throws `StorageError`.
std::vector<AuditRow> read_audit_log(const std::filesystem::path& data_folder, std::int64_t count,
                                     const std::string& word);

}  // namespace riffle::server
