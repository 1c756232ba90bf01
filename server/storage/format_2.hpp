#pragma once

#include "server/storage/sqlite.hpp"

namespace riffle::server {

/// Rewrites a database of format 1, inside the caller's transaction.
void migrate_to_format_2(Database& database);

}  // namespace riffle::server
