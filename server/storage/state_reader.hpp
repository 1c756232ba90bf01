#pragma once

#include <string>
#include "server/storage/sqlite.hpp"

namespace riffle::server {

/// Every row but the audit log and stale maps. Throws `StorageError` and `world::UnreadableRow`.
SavedState read_state(Database& database);
/// What tells this world from every other, in all its copies.
std::string read_world_id(Database& database);

/// The same as `read_state` in two parts, since the things can be too many to hold as rows.
SavedState read_all_but_things(Database& database);
void read_things(Database& database, const std::function<void(world::ThingRow&&)>& take);

}  // namespace riffle::server
