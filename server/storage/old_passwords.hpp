#pragma once

namespace riffle::server {

class Database;

/// Erases the passwords that earlier releases let into the audit log and into aliases. The database may be of
/// format 1 or 2, and stays so.
void erase_old_passwords(Database& database);

}  // namespace riffle::server
