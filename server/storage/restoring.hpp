#pragma once

#include <filesystem>
#include <optional>

namespace riffle::server {

/// Checks a backup, and makes a copy of it the database of a data folder that no server is using. The copy
/// belongs to the folder's owner. Returns the new name of the database that was there, or of its log if only
/// that was left. Throws `StorageError`.
std::optional<std::filesystem::path> restore_backup(const std::filesystem::path& backup,
                                                    const std::filesystem::path& data_folder);

}  // namespace riffle::server
