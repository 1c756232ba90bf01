#pragma once

#include <boost/json/object.hpp>
#include <cstdint>
#include <functional>
#include <string>

namespace riffle::server {

class Database;

struct OldRow {
  std::int64_t rowid = 0;
  std::string about;
};

/// Lets `convert` change the details of each row of a table. `about` is SQL for whatever else it has to know
/// of the row. Details that are no JSON object are left for the world's strict reader to refuse.
void rewrite_details(Database& database, const char* table, const char* about,
                     const std::function<void(const OldRow&, boost::json::object&)>& convert);

}  // namespace riffle::server
