#pragma once

#include <filesystem>

#include "server/base/descriptor.hpp"

namespace riffle::server {

std::filesystem::path database_in(const std::filesystem::path& data_folder);

/// Creates a folder, if it is missing, that only its owner can enter. Throws `StorageError`.
void create_private_folder(const std::filesystem::path& folder);

/// Creates the folder and an empty database file if they are missing, and keeps other servers out for as
/// long as the result, or the process, lives. Throws `StorageError`.
[[nodiscard]] Descriptor claim_data_folder(const std::filesystem::path& folder);

}  // namespace riffle::server
