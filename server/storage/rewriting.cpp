#include "server/storage/rewriting.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "server/storage/sqlite.hpp"
#include "world/engine/saving/json_parts.hpp"

namespace riffle::server {

void rewrite_details(Database& database, const char* table, const char* about,
                     const std::function<void(const OldRow&, boost::json::object&)>& convert) {
  std::vector<std::pair<OldRow, std::string>> rows;
  const std::string query = fmt::format("SELECT rowid, {}, details FROM {} ORDER BY rowid", about, table);
  for (Statement select{database, query.c_str()}; select.next_row();)
    rows.emplace_back(OldRow{select.integer(0), select.text(1)}, select.text(2));

  Statement update{database, fmt::format("UPDATE {} SET details = ?2 WHERE rowid = ?1", table).c_str()};
  for (const auto& [row, text] : rows) {
    std::optional<boost::json::object> details = world::parse_object(text);
    if (!details) continue;
    convert(row, *details);
    update.run(row.rowid, boost::json::serialize(*details));
  }
}

}  // namespace riffle::server
