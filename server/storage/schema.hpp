#pragma once

#include <cstdint>

#include "server/storage/sqlite.hpp"

namespace riffle::server {

inline constexpr std::int64_t kApplicationId = 0x52666C65;  // "Rfle"

/// The format that this version writes. A database has its own as `user_version`, and an empty one has 0.
std::int64_t current_format();

/// Brings a database from `format` to the current one, inside the caller's transaction.
void migrate(Database& database, std::int64_t format);

}  // namespace riffle::server
