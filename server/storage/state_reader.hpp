#pragma once

#include "server/storage/sqlite.hpp"

namespace riffle::server {

/// Every row but the audit log and stale maps. Throws `StorageError` and `world::UnreadableRow`.
SavedState read_state(Database& database);

}  // namespace riffle::server
