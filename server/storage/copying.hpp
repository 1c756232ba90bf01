#pragma once

#include <filesystem>

namespace riffle::server {

/// Copies all that is committed to `file`, which must not exist. The copy gets its name only when it is whole
/// and on disk. Throws `StorageError`.
void copy_database(const std::filesystem::path& database, const std::filesystem::path& file);

}  // namespace riffle::server
