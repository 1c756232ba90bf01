#pragma once

#include <filesystem>

#include "server/base/descriptor.hpp"

namespace riffle::server {

std::filesystem::path database_in(const std::filesystem::path& data_folder);

/// Creates a folder, if it is missing, that only its owner can enter. Throws `StorageError`.
void create_private_folder(const std::filesystem::path& folder);

/// Whether the folder has yet to get a database. Throws `StorageError` if it has had one, and that is gone or
/// empty.
bool is_new_data_folder(const std::filesystem::path& folder);

/// Leaves a file by which `is_new_data_folder` knows better.
void mark_as_holding_a_world(const std::filesystem::path& folder);

/// Whether a database's own header says that it keeps a write-ahead log.
bool is_meant_to_have_a_log(const std::filesystem::path& database);

/// Such as riffle.found-1.db, if `why` is "found".
std::filesystem::path unused_name_beside(const std::filesystem::path& database, std::string_view why);

/// Gives the database an `unused_name_beside` its own, and returns that. Its log is folded into it, so that
/// it is one whole file. A log that cannot be is left beside it.
std::filesystem::path set_aside(const std::filesystem::path& database, std::string_view why, bool with_log);

/// Creates the folder if it is missing, and keeps other servers out for as long as the result, or the
/// process, lives. Throws `StorageError`.
[[nodiscard]] Descriptor claim_data_folder(const std::filesystem::path& folder);

}  // namespace riffle::server
