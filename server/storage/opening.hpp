#pragma once

#include <filesystem>
#include <string_view>

#include "server/storage/sqlite.hpp"

namespace riffle::server {

/// Opens a database for the server, and brings it to the current format, leaving a copy of an older one
/// beside it. One that is damaged, foreign or from a newer version is refused with `StorageError`, and stays
/// as it was.
Database open_database(const std::filesystem::path& file);

[[noreturn]] void refuse_damaged(const std::filesystem::path& file, std::string_view symptom);

}  // namespace riffle::server
