#pragma once

namespace riffle::server {

class Database;

/// Rewrites a database of format 2, inside the caller's transaction.
void migrate_to_format_3(Database& database);

}  // namespace riffle::server
