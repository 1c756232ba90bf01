#pragma once

#include <filesystem>

#include "server/base/descriptor.hpp"

namespace riffle::server {

std::filesystem::path database_in(const std::filesystem::path& data_folder);

/// Creates a folder, if it is missing, that only its owner can enter. Throws `StorageError`.
void create_private_folder(const std::filesystem::path& folder);

/// Creates an empty one if it is missing. Throws `StorageError`.
void create_database_file(const std::filesystem::path& folder);

/// Returns the database's new name, such as riffle.found-1.db if `why` is "found".
std::filesystem::path set_aside(const std::filesystem::path& database, std::string_view why, bool with_log);

/// Creates the folder if it is missing, and keeps other servers out for as long as the result, or the
/// process, lives. Throws `StorageError`.
[[nodiscard]] Descriptor claim_data_folder(const std::filesystem::path& folder);

}  // namespace riffle::server
